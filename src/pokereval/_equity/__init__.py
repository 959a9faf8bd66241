"""Each seat's chances, exact or sampled."""
