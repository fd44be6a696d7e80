"""Whether each attack can be dodged: the dock panel and its heat map."""
