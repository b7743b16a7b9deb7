import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import weka.associations.AssociationRulesProducer;
import weka.associations.Associator;
import weka.attributeSelection.ASEvaluation;
import weka.attributeSelection.AttributeEvaluator;
import weka.attributeSelection.AttributeSelection;
import weka.attributeSelection.BestFirst;
import weka.attributeSelection.Ranker;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.clusterers.ClusterEvaluation;
import weka.clusterers.Clusterer;
import weka.clusterers.SimpleKMeans;
import weka.core.Instances;
import weka.core.Utils;
import weka.core.converters.ConverterUtils.DataSource;
import weka.filters.Filter;

/** Weka's side of the benchmark, through its public API. See sides.py. */
public class WekaSide {
    static final com.sun.management.OperatingSystemMXBean SYSTEM =
        (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    public static void main(String[] first) throws Exception {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = lines.readLine()) != null; ) {
            String[] words = Stream.concat(Stream.of(first), Stream.of(line.split("\t"))).toArray(String[]::new);
            try {
                answer(words[0], words[1], words[2]);
            } catch (Exception | OutOfMemoryError fault) {
                System.out.println("FAILED " + fault.toString().replace('\n', ' '));
            }
        }
        // Idle pools of threads would keep the process alive.
        System.exit(0);
    }

    static void answer(String job, String scheme, String path) throws Exception {
        Instances data = job.equals("open") ? null : DataSource.read(path);
        System.gc();
        long start = System.nanoTime(), cpu = SYSTEM.getProcessCpuTime();
        double figure = data == null ? DataSource.read(path).numInstances() : run(job, scheme, data);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.println("RESULT " + seconds + " " + (SYSTEM.getProcessCpuTime() - cpu) / 1e9 + " " + figure);
    }

    /** With all cores, where it can use them. */
    static <T> T made(Class<T> kind, String scheme) throws Exception {
        String[] words = Utils.splitOptions(scheme);
        T made = kind.cast(Utils.forName(kind, words[0], Arrays.copyOfRange(words, 1, words.length)));
        for (Method method : made.getClass().getMethods()) {
            if (method.getName().matches("setNumExecutionSlots|setPoolSize|setNumThreads")) {
                method.invoke(made, Runtime.getRuntime().availableProcessors());
            }
        }
        return made;
    }

    static double run(String job, String scheme, Instances data) throws Exception {
        if (job.startsWith("cluster")) {
            Clusterer clusterer = made(Clusterer.class, scheme);
            clusterer.buildClusterer(data);
            if (clusterer instanceof SimpleKMeans means) {
                return means.getSquaredError();
            }
            ClusterEvaluation evaluation = new ClusterEvaluation();
            evaluation.setClusterer(clusterer);
            evaluation.evaluateClusterer(data);
            return clusterer.numberOfClusters();
        }
        if (job.equals("associate")) {
            Associator associator = made(Associator.class, scheme);
            associator.buildAssociations(data);
            return ((AssociationRulesProducer) associator).getAssociationRules().getNumRules();
        }
        data.setClassIndex(data.numAttributes() - 1);
        if (job.equals("filter")) {
            Filter filter = made(Filter.class, scheme);
            filter.setInputFormat(data);
            return Filter.useFilter(data, filter).numInstances();
        }
        if (job.equals("select")) {
            ASEvaluation evaluator = made(ASEvaluation.class, scheme);
            AttributeSelection selection = new AttributeSelection();
            selection.setEvaluator(evaluator);
            selection.setSearch(evaluator instanceof AttributeEvaluator ? new Ranker() : new BestFirst());
            selection.SelectAttributes(data);
            return selection.numberAttributesSelected();
        }
        Classifier learner = made(Classifier.class, scheme);
        Classifier whole = AbstractClassifier.makeCopy(learner);
        whole.buildClassifier(data);
        Evaluation evaluation = new Evaluation(data);
        if (job.startsWith("fit")) {
            evaluation.evaluateModel(whole, data);
        } else {
            evaluation.crossValidateModel(learner, data, 10, new Random(1));
        }
        if (data.classAttribute().isNumeric()) {
            return evaluation.rootMeanSquaredError();
        }
        // The table by class has the ROC areas, which the other sides work out too.
        evaluation.toClassDetailsString();
        return evaluation.pctCorrect();
    }
}
