wavelength = 650e-9

h = 6.62607015e-34
c = 2.99792458e8
e = 1.602176634e-19
N_A = 6.02214076e23

f = c / wavelength
E = h * f
in_electronvolts = E / e
per_mole = E * N_A / 1000

print("RESULT:", f"{E:.3e}")
