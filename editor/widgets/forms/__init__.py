"""Forms made from the models' own fields, so that no field can lack its input."""
