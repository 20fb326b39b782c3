package upgradelint.rules.needs_budget_test

import data.upgradelint.rules.needs_budget

web := {"object": {"id": 1, "name": "web"}, "labels": {"tier": "critical"}, "replicas": 3}

test_no_budget_is_found if count(needs_budget.findings) == 1 with input as {"objects": [web]}

test_a_budget_passes if needs_budget.findings == set() with input as {"objects": [web], "budgets": [{"members": [web]}]}
