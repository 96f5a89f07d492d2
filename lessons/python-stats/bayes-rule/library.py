import pandas as pd

from dalib.display import set_display

prevalence = 0.02  # the share of people who are ill
sensitivity = 0.9  # the share of ill people who test positive
specificity = 0.95  # the share of well people who test negative

set_display()
crowd = pd.DataFrame(
    [
        ("H", "positive", prevalence * sensitivity),
        ("H", "negative", prevalence * (1 - sensitivity)),
        ("not H", "positive", (1 - prevalence) * (1 - specificity)),
        ("not H", "negative", (1 - prevalence) * specificity),
    ],
    columns=["truth", "test", "share"],
)
p_negative, p_positive = crowd.groupby("test").share.sum()
print("share of positives:", round(p_positive, 4))

given_test = pd.crosstab(crowd.truth, crowd.test, crowd.share, aggfunc="sum", normalize="columns")
print(given_test)

posterior, mistaken = given_test.positive
missed, cleared = given_test.negative if p_negative else (None, None)
print("RESULT:", round(float(posterior), 4))
