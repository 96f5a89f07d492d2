from scipy import constants

wavelength = 650e-9

print("RESULT:", f"{constants.h * constants.c / wavelength:.3e}")
