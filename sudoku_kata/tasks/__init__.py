"""The questions that a learner can practise, a file for each."""
