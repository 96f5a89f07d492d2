site_name: A course written for the first release
theme: {name: material, font: false}

plugins:
  - search
  - byhand:
      timeout: 120

markdown_extensions:
  - admonition
  - pymdownx.tabbed: {alternate_style: true}

nav:
  - index.md
  - Book:
      - book/index.md
      - book/spread.md
      - book/models.md
  - lists.md
