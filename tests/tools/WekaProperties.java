import java.beans.Introspector;
import java.beans.PropertyDescriptor;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.util.*;
import weka.core.OptionHandler;
import weka.core.SelectedTag;
import weka.core.Tag;

/** For each class named on a line, sets each property and prints the flags that change. See write_weka_names.py. */
public class WekaProperties {
    static final String[] OBJECTS = {
        "classifiers.lazy.KStar", "classifiers.bayes.NaiveBayes", "classifiers.meta.AdaBoostM1",
        "classifiers.functions.supportVector.Puk", "clusterers.Cobweb",
        "classifiers.functions.supportVector.RegSMO", "core.ManhattanDistance", "core.neighboursearch.KDTree",
        "filters.unsupervised.attribute.Center", "attributeSelection.OneRAttributeEval", "attributeSelection.Ranker",
        "attributeSelection.GreedyStepwise", "associations.FPGrowth", "core.tokenizers.NGramTokenizer",
        "core.stemmers.LovinsStemmer", "core.stopwords.Rainbow", "classifiers.bayes.net.search.local.TAN",
        "classifiers.bayes.net.estimate.BMAEstimator",
    };

    public static void main(String[] unused) throws Exception {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String name; (name = lines.readLine()) != null; ) {
            try {
                describe(Class.forName(name));
            } catch (ClassNotFoundException inAPackage) {
            }
        }
        System.exit(0);
    }

    static void describe(Class<?> kind) throws Exception {
        if (!OptionHandler.class.isAssignableFrom(kind)) return;
        List<PropertyDescriptor> all = new ArrayList<>(), first = new ArrayList<>();
        for (PropertyDescriptor each : Introspector.getBeanInfo(kind).getPropertyDescriptors()) {
            if (each.getReadMethod() != null && each.getWriteMethod() != null && isShown(each)) all.add(each);
        }
        // Some flags are only written once another property is set.
        first.add(null);
        first.addAll(all);
        for (PropertyDescriptor property : all) {
            for (PropertyDescriptor other : first) {
                if (other != property && !tell(kind, other, property).isEmpty()) break;
            }
        }
    }

    static boolean isShown(PropertyDescriptor property) {
        String marks = Arrays.toString(property.getReadMethod().getAnnotations())
            + Arrays.toString(property.getWriteMethod().getAnnotations());
        return !property.getName().equals("options") && !marks.contains("ProgrammaticProperty");
    }

    static Set<String> tell(Class<?> kind, PropertyDescriptor first, PropertyDescriptor property) throws Exception {
        Set<String> changed = new TreeSet<>();
        String name = property.getName();
        for (Object firstValue : first == null ? List.of(0) : others(made(kind), first)) {
            for (Object value : others(made(kind), property)) {
                try {
                    OptionHandler bean = made(kind);
                    if (first != null) first.getWriteMethod().invoke(bean, firstValue);
                    Map<String, String> before = flags(bean);
                    property.getWriteMethod().invoke(bean, value);
                    Map<String, String> after = flags(bean);
                    for (var side : List.of(before, after)) {
                        for (String flag : side.keySet()) {
                            if (!Objects.equals(before.get(flag), after.get(flag))) changed.add(flag);
                        }
                    }
                    // A flag that turns its property off is told as "!name".
                    if (value instanceof Boolean on && changed.size() == 1) {
                        if (after.keySet().containsAll(changed) != on) name = "!" + property.getName();
                    }
                } catch (Exception refused) {
                }
            }
        }
        if (!changed.isEmpty()) {
            System.out.println("ANSWER " + kind.getName() + " " + name + " " + String.join(" ", changed));
        }
        return changed;
    }

    static OptionHandler made(Class<?> kind) throws Exception {
        return (OptionHandler) kind.getConstructor().newInstance();
    }

    static List<?> others(Object bean, PropertyDescriptor property) throws Exception {
        Class<?> type = property.getPropertyType();
        Object now;
        try {
            now = property.getReadMethod().invoke(bean);
        } catch (Exception unset) {
            now = null;
        }
        List<Object> values = new ArrayList<>();
        if (now instanceof Boolean on) return List.of(!on);
        if (type == int.class) return List.of(3, 7);
        if (type == long.class) return List.of(3L);
        if (type == double.class) return List.of(0.37, 3.0);
        if (type == float.class) return List.of(0.37f);
        if (type == String.class) return List.of("2", "2,3", "a:b", "abs", "yyyy", "java.lang.StrictMath", "[0 2; 1 0]");
        if (type == File.class) return List.of(new File("other"));
        if (type == weka.core.Range.class) return List.of(new weka.core.Range("2"));
        if (type == weka.classifiers.CostMatrix.class) return List.of(new weka.classifiers.CostMatrix(3));
        if (type == Object[].class) return Collections.singletonList(new String[] {"C 1 9 3"});
        if (type.isEnum()) return List.of(type.getEnumConstants());
        if (now instanceof SelectedTag chosen) {
            for (Tag tag : chosen.getTags()) values.add(new SelectedTag(tag.getID(), chosen.getTags()));
        }
        for (String name : OBJECTS) {
            Class<?> other;
            try {
                other = Class.forName("weka." + name);
            } catch (ClassNotFoundException tooNew) {
                continue;
            }
            if (type.isAssignableFrom(other)) values.add(other.getConstructor().newInstance());
            if (type.isArray() && type.getComponentType().isAssignableFrom(other)) {
                Object[] array = (Object[]) java.lang.reflect.Array.newInstance(type.getComponentType(), 1);
                array[0] = other.getConstructor().newInstance();
                values.add(array);
            }
        }
        return values;
    }

    /** What follows "--" belongs to a nested scheme. */
    static Map<String, String> flags(OptionHandler bean) {
        Map<String, String> found = new HashMap<>();
        String flag = "";
        for (String word : bean.getOptions()) {
            if ("--".equals(word)) break;
            if (word == null || word.isEmpty()) continue;
            if (word.matches("-[A-Za-z][\\w-]*") && !word.equals("-Infinity")) flag = word;
            found.merge(flag, word, String::concat);
        }
        return found;
    }
}
