from math import exp, log

rate = 0.2  # taxis a minute, on average
minutes = 3  # how long you can wait

expected = rate * minutes
still_waiting = exp(-expected)
in_time = 1 - still_waiting

mean_wait = 1 / rate
sd = mean_wait
variance = sd**2
median_wait = log(2) / rate

answers = (in_time, mean_wait, median_wait)
print("RESULT:", tuple(round(answer, 4) for answer in answers))
