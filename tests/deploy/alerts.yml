# For `promtool test rules`. Each case lists every alert that fires, so the others must be silent.
rule_files: [../../deploy/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a healthy service, and a node that restarts
    interval: 1m
    input_series:
      - &a_is_up { series: 'up{job="tablee",instance="a"}', values: 1x30 }
      - { series: 'up{job="tablee",instance="b"}', values: 1x17 0 0 0 1x9 }
      - { series: 'tablee_store_up{store="redis",instance="a"}', values: 1x18 0 0 1x9 }
      - { series: 'tablee_store_up{store="postgresql",instance="a"}', values: 1x19 0 1x9 }
      - { series: 'tablee_requests_total{status="200"}', values: 0+1000x30 }
      - { series: 'tablee_requests_total{status="404"}', values: 0+500x30 }
      - { series: 'tablee_requests_total{status="503"}', values: 0+20x30 }
      - { series: 'tablee_clock_late_seconds_bucket{le="1.0"}', values: 0+98x30 }
      - { series: tablee_clock_late_seconds_count, values: 0+100x30 }
      - { series: 'tablee_request_seconds_bucket{le="1.0",instance="a"}', values: 0+98x30 }
      - { series: 'tablee_request_seconds_count{instance="a"}', values: 0+100x30 }
      - { series: 'tablee_shed_total{instance="a"}', values: 0x16 800x13 }
      - { series: 'tablee_packings_total{result="packed"}', values: 0+10x30 }
    promql_expr_test:
      - &firing
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: []

  - name: one failure a minute, on a quiet night
    interval: 1m
    input_series:
      - *a_is_up
      - { series: 'tablee_requests_total{status="500"}', values: 0+1x30 }
    promql_expr_test: [*firing]

  - name: no node is scraped
    interval: 1m
    promql_expr_test:
      - <<: *firing
        exp_samples: [{ labels: '{alertname="TableeDown"}', value: 1 }]

  - name: every node is down
    interval: 1m
    input_series:
      - { series: 'up{job="tablee",instance="a"}', values: 0x30 }
      - { series: 'up{job="tablee",instance="b"}', values: 0x30 }
    promql_expr_test:
      - <<: *firing
        exp_samples:
          - { labels: '{alertname="TableeDown"}', value: 1 }
          - { labels: '{alertname="TableeNodeDown"}', value: 2 }

  - name: the stores are down
    interval: 1m
    input_series:
      - *a_is_up
      - { series: 'tablee_store_up{store="redis",instance="a"}', values: 1x5 0x24 }
      - { series: 'tablee_store_up{store="postgresql",instance="a"}', values: 1x5 0x24 }
      - { series: 'tablee_requests_total{status="200"}', values: 0+100x30 }
      - { series: 'tablee_requests_total{status="503"}', values: 0x5 0+100x24 }
    promql_expr_test:
      - <<: *firing
        exp_samples:
          - { labels: '{alertname="TableeDatabaseDown"}', value: 1 }
          - { labels: '{alertname="TableeRedisDown"}', value: 1 }
          - { labels: '{alertname="TableeRequestsFail"}', value: 1 }

  - name: a node is overloaded
    interval: 1m
    input_series:
      - *a_is_up
      - { series: 'tablee_clock_late_seconds_bucket{le="1.0"}', values: 0+90x30 }
      - { series: tablee_clock_late_seconds_count, values: 0+100x30 }
      - { series: 'tablee_request_seconds_bucket{le="1.0",instance="a"}', values: 0+90x30 }
      - { series: 'tablee_request_seconds_count{instance="a"}', values: 0+100x30 }
      - { series: 'tablee_shed_total{instance="a"}', values: 0+5x30 }
    promql_expr_test:
      - <<: *firing
        exp_samples:
          - { labels: '{alertname="TableeClocksLate"}', value: 1 }
          - { labels: '{alertname="TableeShedding"}', value: 1 }
          - { labels: '{alertname="TableeSlow"}', value: 1 }

  - name: one match is set aside, and the alert lasts an hour
    interval: 1m
    input_series:
      - { series: 'up{job="tablee",instance="a"}', values: 1x200 }
      - { series: 'tablee_packings_total{result="set_aside"}', values: _x15 1x100 2x85 }
    promql_expr_test:
      - &packing
        <<: *firing
        exp_samples: [{ labels: '{alertname="TableePackingFails"}', value: 1 }]
      - { <<: *firing, eval_time: 100m }
      - { <<: *packing, eval_time: 130m }
