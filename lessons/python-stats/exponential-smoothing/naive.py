loaves = [50, 60, 49, 67, 53, 66]  # sold each day
alpha = 0.4
start = None  # the forecast for the first period, if there is one

series = loaves if start is None else [start, *loaves]
if len(series) < 2:
    raise ValueError("smoothing needs two values, or one and a starting forecast")
if not 0 < alpha <= 1:
    raise ValueError("alpha must be above 0 and no more than 1")

smoothed = [series[0]]
for sold in series[1:]:
    forecast = smoothed[-1]
    error = sold - forecast
    level = forecast + alpha * error
    smoothed.append(level)

levels = smoothed[-len(loaves) :]  # without the starting forecast
print("RESULT:", [round(float(value), 4) for value in levels])
