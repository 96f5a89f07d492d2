from scipy import stats

rate = 0.2  # taxis a minute, on average
minutes = 3  # how long you can wait

wait = stats.expon(scale=1 / rate)
in_time, still_waiting = wait.cdf(minutes), wait.sf(minutes)
print("still waiting:", round(still_waiting, 4))

mean_wait, median_wait = wait.mean(), wait.median()
sd, variance = wait.std(), wait.var()

answers = (in_time, mean_wait, median_wait)
print("RESULT:", tuple(round(float(answer), 4) for answer in answers))
