"""Why a club night refuses a request. The kinds of refusal are the table service's."""

from hoitoi.tables.errors import reasons_of

reason = reasons_of(__package__)
