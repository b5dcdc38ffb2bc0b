# kbtag with spaCy and its model. In this folder: conda env create -f environment.yml
# For Stanza too, activate the environment and run: pip install '.[stanza]'
name: kbtag
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - spacy=3.8
  - spacy-model-en_core_web_sm=3.8
  # KenLM and kbtag's kernel are compiled when they are installed.
  - cmake
  - cxx-compiler
  - make
  - pip
  - pip:
      - --editable .
