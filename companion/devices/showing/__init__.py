"""What the screens show and say of the referee's outlook, as plain data."""
