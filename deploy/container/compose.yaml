# One node. Its configuration, model and call log are in ./site: see docs/deployment.md.
name: callsteer

services:
  callsteer:
    image: callsteer
    pull_policy: never
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    # SIP carries addresses inside its messages and RTP takes thousands of ports, so neither suits NAT.
    network_mode: host
    # The owner of ./site.
    user: ${CALLSTEER_USER:-1000:1000}
    volumes:
      - type: bind
        source: ./site
        target: /site
        bind:
          create_host_path: false
      - speech:/var/cache/callsteer/speech
    env_file:
      - path: secrets.env
        required: false
    init: true
    restart: unless-stopped
    # sip.drain_seconds, and a minute.
    stop_grace_period: 61m
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ulimits:
      nofile: 65536
    logging:
      driver: local

volumes:
  speech:
