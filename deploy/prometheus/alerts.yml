# Alert rules for a scrape job named callsteer. `page` needs someone now; `ticket` can wait for office hours.
groups:
  - name: callsteer
    rules:
      - alert: CallsteerTakesNoCalls
        expr: absent(callsteer_ready == 1)
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No node takes calls, so the phone system's fail-over gets them all.

      - alert: CallsteerNodeDown
        expr: up{job="callsteer"} == 0
        for: 2m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: CallsteerNodeNotReady
        # A drain may take an hour.
        expr: callsteer_ready == 0
        for: 70m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} has been starting, draining or stuck for over an hour."

      - alert: CallsteerCallersAffected
        expr: callsteer_problem{check=~"calls|recognizers|registrar"} == 1
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "The {{ $labels.check }} check fails on {{ $labels.instance }}. Its /healthz says why."

      - alert: CallsteerDegraded
        expr: callsteer_problem{check!~"calls|recognizers|registrar"} == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "The {{ $labels.check }} check fails on {{ $labels.instance }}. Calls are still routed."

      - alert: CallsteerTransfersFailing
        expr: |
          sum(increase(callsteer_transfers_total{outcome="failed"}[10m])) >= 3
          and sum(rate(callsteer_transfers_total{outcome="failed"}[10m])) / sum(rate(callsteer_transfers_total[10m])) > 0.05
        labels: {severity: page}
        annotations:
          summary: Over 5% of transfers reach nobody, not even the operator.

      - alert: CallsteerRefusingCalls
        expr: increase(callsteer_calls_refused_total[5m]) > 0 and callsteer_ready == 1
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} keeps refusing calls. Its log says why."

      - alert: CallsteerNearlyFull
        expr: sum(callsteer_calls_in_progress) / sum(callsteer_calls_limit and callsteer_ready == 1) > 0.8
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Over 80% of the call limit is in use. Add a node.

      - alert: CallsteerRepliesSlow
        # A caller who is not understood at once waits a second or two by design.
        expr: histogram_quantile(0.9, rate(callsteer_reply_seconds_bucket[10m])) > 3
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "A tenth of the replies of {{ $labels.instance }} take over 3 s. It is short of CPU."

      - alert: CallsteerRecognitionFailing
        expr: increase(callsteer_recognition_failures_total[15m]) >= 5 or increase(callsteer_recognizer_restarts_total[15m]) >= 3
        labels: {severity: ticket}
        annotations:
          summary: "Recognition keeps failing on {{ $labels.instance }}, and callers get the keypad menu."

      - alert: CallsteerOperatorSwamped
        expr: |
          sum(increase(callsteer_calls_total{result="operator"}[30m])) >= 20
          and sum(rate(callsteer_calls_total{result="operator"}[30m])) / sum(rate(callsteer_calls_total[30m])) > 0.5
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Most callers end at the operator. Their audio may not arrive, or they ask for something new.

      - alert: CallsteerMisrouting
        expr: callsteer_misroute_rate{bound="low"} > ignoring (bound) callsteer_max_misroute_rate
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: Spot checks show more misroutes than max_misroute_rate allows. See the console's Model page.

      - alert: CallsteerRecordsLost
        expr: increase(callsteer_records_lost_total[15m]) > 0
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} has no room left for call records."

      - alert: CallsteerModelsDiffer
        expr: count(count by (version) (callsteer_model_info and ignoring (version) callsteer_ready == 1)) > 1
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: The nodes route with different models. Their configurations may differ.
