import java.util.TreeSet;
import weka.core.ClassDiscovery;
import weka.core.Utils;

/** Prints the kind of each of Weka's schemes, and the text that its Explorer copies: tests/weka/copied.tsv. */
public class WekaSchemes {
    static final String[][] KINDS = {
        {"classifier", "weka.classifiers.Classifier",
            "weka.classifiers.bayes weka.classifiers.functions weka.classifiers.lazy weka.classifiers.meta"
            + " weka.classifiers.misc weka.classifiers.rules weka.classifiers.trees"},
        {"filter", "weka.filters.Filter",
            "weka.filters weka.filters.supervised.attribute weka.filters.supervised.instance"
            + " weka.filters.unsupervised.attribute weka.filters.unsupervised.instance"},
        {"clusterer", "weka.clusterers.Clusterer", "weka.clusterers"},
        {"associator", "weka.associations.Associator", "weka.associations"},
        {"evaluator", "weka.attributeSelection.ASEvaluation", "weka.attributeSelection"},
        {"search", "weka.attributeSelection.ASSearch", "weka.attributeSelection"},
        {"kernel", "weka.classifiers.functions.supportVector.Kernel", "weka.classifiers.functions.supportVector"},
        {"optimizer", "weka.classifiers.functions.supportVector.RegOptimizer", "weka.classifiers.functions.supportVector"},
        {"distance", "weka.core.DistanceFunction", "weka.core"},
        {"neighbours", "weka.core.neighboursearch.NearestNeighbourSearch", "weka.core.neighboursearch"},
        {"tokenizer", "weka.core.tokenizers.Tokenizer", "weka.core.tokenizers"},
        {"stemmer", "weka.core.stemmers.Stemmer", "weka.core.stemmers"},
        {"stopwords", "weka.core.stopwords.StopwordsHandler", "weka.core.stopwords"},
        {"structure", "weka.classifiers.bayes.net.search.SearchAlgorithm",
            "weka.classifiers.bayes.net.search.local weka.classifiers.bayes.net.search.ci"
            + " weka.classifiers.bayes.net.search.global weka.classifiers.bayes.net.search.fixed"},
        {"estimator", "weka.classifiers.bayes.net.estimate.BayesNetEstimator", "weka.classifiers.bayes.net.estimate"},
    };

    public static void main(String[] unused) throws Exception {
        for (String[] kind : KINDS) {
            for (String name : new TreeSet<>(ClassDiscovery.find(kind[1], kind[2].split(" ")))) {
                Object scheme = Class.forName(name).getConstructor().newInstance();
                String text = Utils.toCommandLine(scheme).replace(System.getProperty("user.dir"), "FOLDER");
                System.out.println(kind[0] + "\t" + text);
            }
        }
        System.exit(0);
    }
}
