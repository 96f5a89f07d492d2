import pandas as pd

from dalib.display import set_display

rain = [1, 0, 0, 1, 0, 1, 0, 0, 1, 0]  # 1 for yes, 0 for no
late = [1, 0, 1, 1, 0, 0, 0, 1, 1, 0]

set_display()
diary = pd.DataFrame({"rain": rain, "late": late})
p_rain, p_late = diary.mean()
p_both = diary.all(axis="columns").mean()
print(f"rain: {p_rain:g}, late: {p_late:g}, both: {p_both:g}")

by_row = pd.crosstab(diary.rain, diary.late, normalize="index")
by_column = pd.crosstab(diary.rain, diary.late, normalize="columns")
print(by_row)

late_given_rain = float(by_row.loc[1, 1])
rain_given_late = float(by_column.loc[1, 1])
print("RESULT:", (round(late_given_rain, 4), round(rain_given_late, 4)))
