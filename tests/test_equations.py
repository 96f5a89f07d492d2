"""Typed arithmetic: what is refused, and what is let be."""

import pytest

from byhand.model.compiled import Typed
from byhand.verify.equations import equations_in, wrong_arithmetic


@pytest.mark.parametrize(
    "text",
    [
        "4+1+0+1+4 = 11",
        "So 2 × 3 = 5.",
        "⟦S = 22 + 5 = 28⟧",
        "- 10 / 4 = 2.7",
        "We add them up as 1.5 + 1 = 3.5, so",
        "The total comes to 2 + 2 = 5.",
        r"⟦\frac{\sum x}{n} = \frac{15}{3} = 4⟧",
        r"⟦\frac{1}{2} + \frac{1}{3} = \frac{2}{5}⟧",
        r"⟦\sqrt{3^2 + 4^{2}} = 7 \quad x⟧",
        "⟦s &= \\left(1 + 2\\right)^2\n = 5⟧",
        "ln 4 = 1 + 1 = 3",
        "The sum 2 + 4 + 9 = 16.",
        "It goes 2 + 4 + 9 = **16** metres (roughly).",
        "We pay $3 + $4 = $8 (so 2 x 3 = 6)",
        r"⟦\begin{aligned} a &= 1 + 1 \\ b &= 2 + 2 \\ &= 5 \end{aligned}⟧",
        r"⟦\sqrt{15} = 3⟧",
        r"⟦3/4 = 85\%⟧",
        "⟦2(4 + 9) = 27⟧",
        r"⟦2 \cdot 8 = 18 \text{ cm}⟧",
        "27,1 / 10,0 = 9,99",
        r"⟦27{,}1 / 10 = 9{,}99⟧",
        "(that is, 3² + 4² = 24)",
        "⟦2 + 2⟧ = 5",
        "The bill – 12 + 7 = 20 – is small.",
        "So 12 kg + 7 kg = 20 kg.",
        "So 51/7 ≈ 7.92.",
        "It has a mean of (20 + 30) / 2 = 35.",
        "It is 12 / 4 = 5 times as big.",
        "Over 2 + 3 = 6 years.",
        "So 2000 × 0.05 = 110.",
        "0.1 + 0.2 = 0.4",
        r"⟦\frac12 \times 10 = 6⟧",
        r"⟦\sqrt{2} \approx 1.141⟧",
        r"⟦\binom{5}{2} = 20⟧",
        "| a | 5! = 100 |",
        r"⟦1000 \times 1.05^{10} = 1700⟧",
        r"⟦1 - 0.95^{20} = 0.6396⟧",
        r"⟦2 \times 10^{9} \times 3 \approx 6.00 \times 10^{8}⟧",
        "1/4 = 0.25%",
        r"⟦\frac{1}{4} = 0.25\%⟧",
        "90° − 30° = 70°",
        "20 kg × 3 = 70 kg",
        r"⟦90^\circ - 30^\circ = 70^\circ⟧",
        r"⟦\sqrt[3]{2 \times 8 \times 5} = 5⟧",
        r"⟦\log_2 8 = 4⟧",
        r"⟦3 \log_{10} 1000 = 6⟧",
        r"⟦|3 - 5| + \lvert -1 \rvert = 8⟧",
        r"⟦\lfloor 7/2 \rfloor = 4⟧",
        r"⟦\sqrt{50} \approx 2.5⟧.",
        "So 3 + 4 = 8!",
        "The share is 3/600 × 100 = 50%.",
        "It is one way out of ⟦2^{10} = 1042⟧.",
        "It is ⟦20 + 273 = 283⟧ K.",
        r"⟦1 - e^{-1} \approx 0.37⟧",
        "So 1/3 ≈ 63% of them.",
        "It takes 2 + 2 = 4 years and gives 80 g ÷ 8 = 20 g.",
        "(4 cm + 6 cm) / 2 = 6 cm",
        r"⟦\frac{4 \text{ cm} + 6 \text{ cm}}{2} = 6 \text{ cm}⟧",
        "So 180/670 = 73% of them are ill.",
        "So 5% of 40 = 200.",
        "2% of 10,000 = 20",
        "12,000 / 4 = 3",
        "The speed is ⟦100 / 20 = 6⟧ m/s.",
        "It is 100 / 20 = 6 km/h, or 6 m·s^-1.",
        "It covers 4 × 5 = 30 m^2.",
        "So 5 m/s + 3 m/s = 9 m/s.",
        r"⟦2 \times 1.008 + 15.999 = 17.007\,\text{g/mol}⟧",
        r"⟦100 / 20 = 6\,\mathrm{m\,s^{-1}}⟧",
        r"⟦100 / 20 = 6 \text{ m}/\text{s}⟧",
        r"⟦100 / 20 = 6 \text{ N} \cdot \text{m}⟧",
        "15% of 200 = 35",
        "0.9 / 0.05 = 19",
        "That is ⟦10/5 = 3⟧ half-lives.",
        "We get 2 × 3 = 5 p-values.",
        "There are 6 × 2 = 14 binary features.",
        "Take the 2 + 1 = 4 nearest neighbours.",
        r"⟦5000 e^{-0.5 \times 2} = 919.7⟧",
        r"⟦25 \sin(30^\circ) = 21.65⟧",
        r"⟦-\log(0.001) = 4⟧",
    ],
)
def test_false_arithmetic_is_caught(text):
    assert len(list(wrong_arithmetic(equations_in([Typed(1, text)]), {}))) == 1


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("72 / 3.6 = 25", "72 / 3.6 is 20"),
        ("30/120 × 100 = 35%", "30/120 × 100 is 25"),
        ("4 L + 6 L = 12 L", "= 12 L is false: 4 L + 6 L is 10"),
    ],
)
def test_the_message_gives_the_true_value(text, ending):
    (fault,) = wrong_arithmetic(equations_in([Typed(1, text)]), {})
    assert fault.message.endswith(ending)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "180° = π rad",
            r"⟦90^\circ = \pi/2⟧",
            r"⟦\pi/2 = 90^{\circ}⟧",
            "So 3 + 4 = 7!",
            "3 × 2 = 3!",
        ),
        *(
            r"⟦\ln 2^3 = 2.079⟧",
            r"⟦\ln 3/2 = 0.405⟧",
            r"⟦\lceil \log_2 9 \rceil = 4⟧",
            "⟦3 | 12 = 4⟧",
        ),
        *("3600 / 2 ≈ 30 minutes", r"⟦\sqrt[3]{-8} = -2⟧", "20°C + 273 = 293 K", "2^3 = 8! Yes."),
        *(
            r"⟦25 \sin 30^\circ = 12.5⟧",
            r"⟦\cos \pi = -1⟧",
            "⟦e = 3⟧, so ⟦e^2 = 9⟧",
            "1 h 30 min + 10 min = 100 min",
            "0.262 + 0 ≈ 25%",
            r"⟦\log 8 = 3⟧",
        ),
        *(r"⟦2 \sin 30^\circ \cos 30^\circ = 0.866⟧", r"⟦\tan^{-1}(1) = 45^\circ⟧", "⟦e^{0} = 1⟧"),
        *(
            "1 + 1 = 10 base two",
            "2 + n-k = 5",
            "So 4 × 3 = 12 two-sided tests",
            "1/8 + 1/8 = 1 quarter",
        ),
        *(
            "100 m / 20 s = 5 m/s",
            "36 km/h / 3.6 = 10 m/s",
            "a/b + 1 + 1 = 3",
            "x^2 + 1 = 5",
            "x^2 - 1 = 3",
        ),
        *(
            "Full marks are 20 = 100%.",
            "1,500 × 2 = 3, or 2,5 more",
            "30% × 2 = 60%",
            "75% − 25% = 50",
        ),
        "So 3/4 = 75% of 20 pupils.",
        *("We need 100/32 = 4 batches, rounding up.", "It is 1 out of 6 × 6 = 1/36."),
        *("5 out of 8 = 62.5%", "A risk of 1 in 20 = 5%", "(60 + 80) / 2 = 70%", "sin 30° = 1/2"),
        *(r"⟦1000 \times 1.05^{10} = 1628.89⟧", r"⟦2 / 3000 = 7 \times 10^{-4}⟧"),
        *(r"⟦\cos 60^\circ = 1/2⟧", "2 m × 3 m = 6 m²", "1/4 = 25%"),
        *("27,1 / 10,0 = 2,71", "1/2 / 1/4 = 2", "60 + 30 = 1 hour 30 minutes", "10 / 3 = 3"),
        *("⟦(1,9) + (3,4) = (4,13)⟧", "⟦a = 1 + 2, 3 + 4 = 7⟧", "1:30 + 0:45 = 2:15", "7 % 2 = 1"),
        *("500 × 4000 = 2 million", r"⟦100 \times 1/4 = 25\%⟧", "1 + 1 == 3", "2 + 2 != 5"),
        *("2000 / 3 = 670 to two significant figures", "10% of 40 + 10 = 14", "1/4 = 25 per cent"),
        *("Grades 70–100 = 4 points.", "2/3 = 0.666...", "1 km + 500 m = 1500 m", "5 – 2 = 3"),
        *("4+1+0+1+4 = 10", "1/3 = 0.33", "⟦x + 1 = 3⟧", "⟦2x + 1 = 3⟧", "⟦2^3 + 1 = 9⟧"),
        *("1,000 + 1 = 1,001", "1/4 = 25%", "7 / 2 = 3 remainder 1", "⟦7 + 6 = 1⟧ (mod 12)"),
        *(r"⟦2 + 2 = 2 \sqrt{4}⟧", "⟦§ + 1 = 5⟧", "1 + 1 = 10 in binary", "⟦3! + 1 = 7⟧"),
        *("⟦|-2| + 1 = 3⟧", "ln 1 + 1 = 1", "x - 2 + 1 = 5", "0.33 + 0.33 + 0.33 = 1.00"),
        *("half of 4 + 2 = 4", r"⟦\log 10 + 1 = 2⟧", "⟦1 + 1 = |-2|⟧", "twice 3 + 1 = 7"),
        *(
            r"⟦1\frac{1}{2} + 1 = 2.5⟧",
            r"⟦\sqrt{2} = 1.41⟧",
            "⟦1.41^2 = 2⟧",
            "⟦-2^2 = -4⟧",
            "2^3 = 1",
        ),
        *(
            r"⟦49 \times 21 \approx 1000⟧",
            r"⟦7 + 6 = 1 \pmod{12}⟧",
            "Is ⟦2 + 2 = 5⟧?",
            "⟦9^{9^{9}} = 1⟧",
        ),
        *(
            r"⟦\sqrt{-1} = 1⟧",
            r"⟦\sum_{i=1}^{3} i = 6⟧",
            r"⟦3^{-1} \times 3 = 1⟧",
            r"⟦\sqrt[3]{8} = 2⟧",
        ),
        *(
            r"⟦1 + 1 = 1 \\ + 1⟧",
            r"⟦2 + 2 = 1 \quad + 3⟧",
            r"⟦\sin^2 1 = 0.71⟧",
            r"⟦\frac{1}{4} = 25⟧%",
        ),
    ],
)
def test_arithmetic_that_may_be_right_is_let_be(text):
    assert list(wrong_arithmetic(equations_in([Typed(1, text)]), {})) == []


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (r"\(\frac{ {{ total }} }{ {{ len(x) }} } = {{ total / 3 }}\)", ""),
        (r"\({{ -total / 7 }}^2 = {{ total**2 / 49 }}\) and {{ rounded(1 / 3, 1) }} × 3 = 1.0", ""),
        (r"\(1 - {{ 0.5 }}^{ {{ 365 }} } = {{ 1 - 0.5**365 }}\), {{ 3.00 }} × 2 = 6", ""),
        ("[So {{ total }} + 1 = 5.]{if: total == 4}", ""),
        (
            "`{{ x }}` {{ x }}\n\n\\({{ total }} +\n{{ len(x) }} = {{ 3 }}\\)",
            "md:6: 9 + 3 = 3 is false",
        ),
        ("So {{ total }} / {{ len(x) }} = 4.", "9 / 3 = 4 is false: 9 / 3 is 3"),
        (
            "## By hand\n\nSo {{ total }} / 3 = {{ total / len(x) }}.\n\n## Practice\n\n"
            "::: practice\nwith x = [2, 4]\nask total: Total\n\nAdd {{ x }}.\n:::",
            "6 / 3 = 3 is false: 6 / 3 is 2 (on the practice data)",
        ),
    ],
)
def test_an_equation_of_the_runs_values_must_hold(project, body, said):
    problems = project.lesson(body=body).check()
    assert said in problems if said else problems == ""
