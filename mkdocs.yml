site_name: byhand
site_description: Statistics and machine learning, worked by hand, in plain Python and with a library.
site_url: !ENV [SITE_URL, "http://localhost:8000/"]

hooks: [hooks/lessons.py]

# Zensical ignores hooks. These two lines make it verify and follow the lessons too.
watch: [lessons]
markdown_extensions:
  - byhand
  - admonition
  - attr_list
  - md_in_html
  - tables
  - pymdownx.superfences
  - pymdownx.highlight
  - toc: {permalink: true, toc_depth: 3}

theme:
  name: material
  font: false  # or pages would call Google Fonts
  icon: {logo: material/pencil}
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.tabs
    - navigation.top
    - search.highlight
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      toggle: {icon: material/weather-sunny, name: Switch to light}

extra_css: [site.css]

validation:
  omitted_files: warn
  anchors: warn

nav:
  - Home: index.md
  - Solve a problem: solve.md
  - Statistics:
      - python-stats/index.md
      - python-stats/01-centre-and-counts.md
      - python-stats/02-spread-and-shape.md
      - python-stats/03-probability.md
      - python-stats/04-distributions.md
      - python-stats/05-estimation.md
      - python-stats/06-hypothesis-tests.md
      - python-stats/07-correlation.md
      - python-stats/08-regression.md
      - python-stats/09-tables-of-counts.md
      - python-stats/10-many-groups.md
      - python-stats/11-permutations-and-ranks.md
      - python-stats/12-time-and-survival.md
  - Machine learning:
      - python-ml/index.md
      - python-ml/01-preparing-data.md
      - python-ml/02-nearest-neighbours.md
      - python-ml/03-linear-regression.md
      - python-ml/04-descent-and-penalties.md
      - python-ml/05-linear-classifiers.md
      - python-ml/06-scoring-classifiers.md
      - python-ml/07-choosing-a-model.md
      - python-ml/08-text-and-naive-bayes.md
      - python-ml/09-decision-trees.md
      - python-ml/10-ensembles.md
      - python-ml/11-unsupervised-learning.md
      - python-ml/12-neural-networks.md
  - Library calls: calls.md
  - For authors:
      - guide/index.md
      - guide/lesson-format.md
      - guide/solvers.md
      - guide/example.md
      - guide/checks.md
      - guide/readers.md
      - guide/publishing.md
      - guide/speed.md
      - guide/architecture.md
  - What was checked: checked.md
