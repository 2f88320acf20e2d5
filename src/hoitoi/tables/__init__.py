"""The table service, which answers every request at a table. No HTTP, SQL, threads or processes.

A host gives `service.TableService` a store and an executor, and passes it requests (api/).
"""
