"""Table and Session, with their saved forms, redeals and expected net, and the formats PHH and ACPC."""
