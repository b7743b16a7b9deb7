import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Random;
import weka.associations.AbstractAssociator;
import weka.associations.Apriori;
import weka.attributeSelection.ASEvaluation;
import weka.attributeSelection.AttributeSelection;
import weka.attributeSelection.BestFirst;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.clusterers.AbstractClusterer;
import weka.clusterers.SimpleKMeans;
import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;

/** Weka's side of the benchmark, through its public API:  WekaSide JOB SCHEME FLAG...  See sides.py. */
public class WekaSide {
    public static void main(String[] words) throws Exception {
        BufferedReader paths = new BufferedReader(new InputStreamReader(System.in));
        for (String path; (path = paths.readLine()) != null; ) {
            boolean opening = words[0].equals("open");
            Instances data = opening ? null : DataSource.read(path);
            System.gc();
            long start = System.nanoTime();
            double figure = opening
                ? DataSource.read(path).numInstances()
                : run(words[0], words[1], Arrays.copyOfRange(words, 2, words.length), data);
            System.out.println("RESULT " + (System.nanoTime() - start) / 1e9 + " " + figure);
        }
        // Idle pools of threads would keep the process alive.
        System.exit(0);
    }

    static double run(String job, String name, String[] flags, Instances data) throws Exception {
        if (job.equals("cluster")) {
            SimpleKMeans means = (SimpleKMeans) AbstractClusterer.forName("weka.clusterers." + name, flags);
            means.buildClusterer(data);
            return means.getSquaredError();
        }
        if (job.equals("associate")) {
            Apriori apriori = (Apriori) AbstractAssociator.forName("weka.associations." + name, flags);
            apriori.buildAssociations(data);
            return apriori.getAssociationRules().getNumRules();
        }
        data.setClassIndex(data.numAttributes() - 1);
        if (job.equals("select")) {
            AttributeSelection selection = new AttributeSelection();
            selection.setEvaluator(ASEvaluation.forName("weka.attributeSelection." + name, flags));
            selection.setSearch(new BestFirst());
            selection.SelectAttributes(data);
            return selection.numberAttributesSelected();
        }
        Classifier learner = AbstractClassifier.forName("weka.classifiers." + name, flags);
        AbstractClassifier.makeCopy(learner).buildClassifier(data);
        Evaluation evaluation = new Evaluation(data);
        evaluation.crossValidateModel(learner, data, 10, new Random(1));
        // The table by class has the ROC areas, which the other sides work out too.
        evaluation.toClassDetailsString();
        return evaluation.pctCorrect();
    }
}
