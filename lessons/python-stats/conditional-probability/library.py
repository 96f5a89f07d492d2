import pandas as pd

from dalib.display import set_display

rain = [1, 0, 0, 1, 0, 1, 0, 0, 1, 0]  # event A: 1 for yes, 0 for no
late = [1, 0, 1, 1, 0, 0, 0, 1, 1, 0]  # event B

set_display()
cases = pd.DataFrame({"a": rain, "b": late, "weight": 1})
joint = pd.crosstab(cases.a, cases.b, cases.weight, aggfunc="sum", normalize="all")
by_row = pd.crosstab(cases.a, cases.b, cases.weight, aggfunc="sum", normalize="index")
by_column = pd.crosstab(cases.a, cases.b, cases.weight, aggfunc="sum", normalize="columns")
print(by_row)

p_a = joint.loc[1].sum()
p_b = joint[1].sum()
p_both = joint.loc[1, 1]
p_either = cases.query("a == 1 or b == 1").weight.sum() / cases.weight.sum()

b_given_a = float(by_row.loc[1, 1])
a_given_b = float(by_column.loc[1, 1])
independent = bool(abs(b_given_a / p_b - 1) < 1e-9)
print("RESULT:", (round(b_given_a, 4), round(a_given_b, 4)))
