# Prometheus's alerts for Tablée. They expect its nodes to be scraped as the job `tablee`.
groups:
  - name: tablee
    rules:
      - alert: TableeDown
        expr: absent(up{job="tablee"} == 1)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No node answers. Start one, and read its log.

      - alert: TableeNodeDown
        expr: up{job="tablee"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The node does not answer. Read its log.

      - alert: TableeDatabaseDown
        expr: tablee_store_up{store="postgresql"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The node cannot reach PostgreSQL, so it takes no move.

      - alert: TableeRedisDown
        expr: tablee_store_up{store="redis"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The node cannot use Redis. Moves work, but other nodes' frames come late.

      # This is also how a full or read-only database shows.
      - alert: TableeRequestsFail
        expr: |
          sum(rate(tablee_requests_total{status=~"5.."}[5m]))
            / sum(rate(tablee_requests_total[5m])) > 0.05
          and sum(increase(tablee_requests_total{status=~"5.."}[5m])) > 10
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Over 5% of requests fail. Run `tablee check --deploy`, and read the logs.

      - alert: TableeClocksLate
        expr: |
          sum(rate(tablee_clock_late_seconds_bucket{le="1.0"}[5m]))
            / sum(rate(tablee_clock_late_seconds_count[5m])) < 0.95
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over 5% of time-outs and bots' turns are more than 1 s late. Add nodes.

      - alert: TableeSlow
        expr: |
          sum by (instance) (rate(tablee_request_seconds_bucket{le="1.0"}[5m]))
            / sum by (instance) (rate(tablee_request_seconds_count[5m])) < 0.95
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over 5% of the node's requests take more than 1 s.

      - alert: TableeShedding
        expr: sum by (instance) (rate(tablee_shed_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The node keeps refusing work for which it has no room. Add nodes.

      # The second half catches the first, before which the series does not exist.
      - alert: TableePackingFails
        expr: |
          increase(tablee_packings_total{result="set_aside"}[1h]) > 0
          or (tablee_packings_total{result="set_aside"}
            unless tablee_packings_total{result="set_aside"} offset 1h)
        labels: { severity: warning }
        annotations:
          summary: A finished match could not be packed, and was kept as it is. The log names it.
