import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import weka.associations.Apriori;
import weka.associations.AssociationRule;
import weka.attributeSelection.ASEvaluation;
import weka.attributeSelection.ASSearch;
import weka.attributeSelection.AttributeSelection;
import weka.attributeSelection.Ranker;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.clusterers.SimpleKMeans;
import weka.core.Instances;
import weka.core.Utils;
import weka.core.Version;
import weka.core.converters.ConverterUtils.DataSource;
import weka.filters.Filter;

/** Reads a job, a file and its words from each line, and prints Weka's answer. See write_weka_answers.py. */
public class WekaAnswers {
    public static void main(String[] unused) throws Exception {
        System.out.println("ANSWER \"" + Version.VERSION + "\"");
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = lines.readLine()) != null; ) {
            String[] words = line.split("\t");
            Instances data = DataSource.read(words[1]);
            data.setClassIndex(data.numAttributes() - 1);
            String answer = switch (words[0]) {
                case "classify" -> classify(data, made(Classifier.class, words[2]), words[3]);
                case "filter" -> filter(data, made(Filter.class, words[2]));
                case "cluster" -> cluster(data, made(SimpleKMeans.class, words[2]));
                case "select" -> select(data, made(ASEvaluation.class, words[2]), made(ASSearch.class, words[3]));
                default -> associate(data, made(Apriori.class, words[2]));
            };
            System.out.println("ANSWER {" + answer + "}");
        }
        // Idle pools of threads would keep the process alive.
        System.exit(0);
    }

    static <T> T made(Class<T> kind, String scheme) throws Exception {
        String[] words = Utils.splitOptions(scheme);
        return kind.cast(Utils.forName(kind, words[0], Arrays.copyOfRange(words, 1, words.length)));
    }

    static String classify(Instances data, Classifier learner, String test) throws Exception {
        Instances training = data, tested = data;
        if (test.startsWith("--split")) {
            data.randomize(new Random(1));
            int cut = (int) Math.round(data.numInstances() * Double.parseDouble(test.split(" ")[1]) / 100);
            training = new Instances(data, 0, cut);
            tested = new Instances(data, cut, data.numInstances() - cut);
        }
        Evaluation found = new Evaluation(training);
        if (test.startsWith("--folds")) {
            String[] words = test.split(" ");
            found.crossValidateModel(learner, data, Integer.parseInt(words[1]), new Random(Long.parseLong(words[3])));
        } else {
            learner.buildClassifier(training);
            found.evaluateModel(learner, tested);
        }
        String errors = "\"mae\": %s, \"rmse\": %s, \"rae\": %s, "
            .formatted(found.meanAbsoluteError(), found.rootMeanSquaredError(), found.relativeAbsoluteError());
        if (data.classAttribute().isNumeric()) {
            return errors + "\"correlation\": " + found.correlationCoefficient();
        }
        return errors + "\"accuracy\": %s, \"kappa\": %s, \"auc\": %s, \"confusion\": %s".formatted(
            found.pctCorrect(), found.kappa(), found.weightedAreaUnderROC(), Arrays.deepToString(found.confusionMatrix()));
    }

    /** For each attribute, the count of each label, or the sum of the numbers and of their squares. */
    static String filter(Instances data, Filter filter) throws Exception {
        filter.setInputFormat(data);
        Instances filtered = Filter.useFilter(data, filter);
        List<String> columns = new ArrayList<>();
        for (int j = 0; j < filtered.numAttributes(); j++) {
            var stats = filtered.attributeStats(j);
            columns.add(filtered.attribute(j).isNominal()
                ? Arrays.toString(stats.nominalCounts)
                : Arrays.toString(new double[] {stats.numericStats.sum, stats.numericStats.sumSq}));
        }
        return "\"columns\": " + columns;
    }

    static String cluster(Instances data, SimpleKMeans means) throws Exception {
        data.setClassIndex(-1);
        data.deleteAttributeAt(data.numAttributes() - 1);
        means.buildClusterer(data);
        return "\"sizes\": %s, \"sse\": %s".formatted(Arrays.toString(means.getClusterSizes()), means.getSquaredError());
    }

    static String select(Instances data, ASEvaluation evaluator, ASSearch search) throws Exception {
        AttributeSelection selection = new AttributeSelection();
        selection.setEvaluator(evaluator);
        selection.setSearch(search);
        selection.SelectAttributes(data);
        if (search instanceof Ranker) {
            double[] scores = new double[data.numAttributes() - 1];
            for (double[] ranked : selection.rankedAttributes()) {
                scores[(int) ranked[0]] = ranked[1];
            }
            return "\"scores\": " + Arrays.toString(scores);
        }
        int[] inputs = Arrays.stream(selection.selectedAttributes()).filter(j -> j != data.classIndex()).sorted().toArray();
        return "\"selected\": " + Arrays.toString(inputs);
    }

    static String associate(Instances data, Apriori apriori) throws Exception {
        data.setClassIndex(-1);
        apriori.buildAssociations(data);
        List<List<Integer>> counts = new ArrayList<>();
        for (AssociationRule rule : apriori.getAssociationRules().getRules()) {
            counts.add(List.of(rule.getPremiseSupport(), rule.getTotalSupport()));
        }
        return "\"rules\": " + counts;
    }
}
