# Merge into your own prometheus.yml.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: callsteer
    # For a console with a certificate of its own, add `scheme: https`.
    static_configs:
      - targets: ["127.0.0.1:8080"]   # each node's console.listen
