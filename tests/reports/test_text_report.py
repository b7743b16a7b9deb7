import workbench


def test_every_kind_of_result_has_a_text_report():
    data = workbench.open_sample("weather.nominal")
    results = {
        "Size of the tree": workbench.classify(data, "J48"),
        "Clustered Instances": workbench.cluster(data, "SimpleKMeans"),
        "Best rules found": workbench.associate(data, "Apriori"),
        "Selected attributes": workbench.select_attributes(data, "CfsSubsetEval"),
    }
    assert [line for line, result in results.items() if line not in workbench.text_report(result)] == []
