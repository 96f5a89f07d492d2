a = 17
m = 3120

print("RESULT:", pow(a, -1, m))
