# The generated files that take long to make again.
python lookup/starting_hands.py --check
python lookup/preflop.py --check
python lookup/omaha_orders.py --check
