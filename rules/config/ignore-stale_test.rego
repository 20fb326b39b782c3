package upgradelint.rules.ignore_stale_test

import data.upgradelint.lib.fixtures_test as given
import data.upgradelint.rules.ignore_stale as rule

_judge(ignores) := found if found := rule.findings with input as {"stale_ignores": ignores}

test_an_expired_entry_names_its_date if given.says(_judge([{"object": given.ref("Ignore", "a"), "expired": "2026-01-01"}]), "2026-01-01")

test_an_unused_entry_is_a_warning if given.severities(_judge([{"object": given.ref("Ignore", "a")}])) == ["warning"]

test_none_passes if _judge([]) == set()
