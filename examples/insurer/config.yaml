# An insurer of cars and homes. Put in your own extensions, and delete the services that you lack.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com   # without a phone system, callers hear where they would go
  # user: 700
  # password_env: SIP_PASSWORD

operator: 100

# hours:
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:00}

# `like:` names topics of the library, which `callsteer topics insurer` lists. Add `examples:` of your own for
# whatever your callers say differently.
services:
  quotes:
    extension: 201
    name: a quote
    like: [insurer/car_quote, insurer/home_quote]
  motor_claims:
    extension: 202
    name: a motor claim
    like: [insurer/car_claim, insurer/vehicle_repair, insurer/glass]
  home_claims:
    extension: 203
    name: a home claim
    like: [insurer/home_claim, insurer/home_emergency]
  existing_claims:
    extension: 204
    name: an existing claim
    like: [insurer/claim_status, insurer/claim_appeal]
  breakdown:
    extension: 205
    like: insurer/breakdown
  renewals:
    extension: 206
    like: insurer/renewal
  changes:
    extension: 207
    name: changing a policy
    like: [insurer/policy_change, common/address, common/contact_details]
  cancellations:
    extension: 208
    like: insurer/cancel_policy
  payments:
    extension: 209
    like: insurer/premium_payment
  documents:
    extension: 210
    like: insurer/policy_documents
  cover:
    extension: 211
    like: insurer/cover_query
  complaints:
    extension: 212
    like: common/complaint
