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
  # KenLM is compiled when it is installed.
  - cmake
  - cxx-compiler
  - make
  - pip
  - pip:
      - --editable .
