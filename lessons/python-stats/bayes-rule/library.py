import pandas as pd

from dalib.display import set_display

prevalence = 0.02  # the share of people who are ill
sensitivity = 0.9  # the share of ill people who test positive
specificity = 0.95  # the share of well people who test negative

set_display()
crowd = pd.DataFrame(
    [
        ("ill", "positive", prevalence * sensitivity),
        ("ill", "negative", prevalence * (1 - sensitivity)),
        ("well", "positive", (1 - prevalence) * (1 - specificity)),
        ("well", "negative", (1 - prevalence) * specificity),
    ],
    columns=["health", "test", "share"],
)
p_positive = crowd.groupby("test").share.sum()["positive"]
print("share who test positive:", round(p_positive, 4))

given_test = pd.crosstab(
    crowd.health,
    crowd.test,
    values=crowd.share,
    aggfunc="sum",
    normalize="columns",
)
print(given_test)
print("RESULT:", round(float(given_test.loc["ill", "positive"]), 4))
