from scipy import stats

rate = 0.2  # taxis a minute, on average
minutes = 3  # how long you can wait

wait = stats.expon(scale=1 / rate)
still_waiting = wait.sf(minutes)
print("still waiting:", round(still_waiting, 4))

answers = (wait.cdf(minutes), wait.mean(), wait.median())
print("RESULT:", tuple(round(float(answer), 4) for answer in answers))
