# A provider of mobile, broadband and TV service. Put in your own extensions, and delete the services that you lack.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com   # without a phone system, callers hear where they would go
  # user: 700
  # password_env: SIP_PASSWORD

operator: 100

# hours:
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:00}

# `like:` names topics of the library, which `callsteer topics telecom` lists. Add `examples:` of your own for
# whatever your callers say differently.
services:
  broadband:
    extension: 201
    name: a broadband problem
    like: [telecom/broadband_down, telecom/slow_broadband, telecom/wifi_and_router]
  mobile_faults:
    extension: 202
    name: a mobile problem
    like: [telecom/mobile_signal, telecom/device_repair]
  landline_fault:
    extension: 203
    like: telecom/landline_fault
  tv_fault:
    extension: 204
    like: telecom/tv_fault
  billing:
    extension: 205
    name: bills and payments
    like: [telecom/billing, telecom/payments, telecom/top_up]
  sales:
    extension: 206
    name: a new plan or upgrade
    like: [telecom/new_service, telecom/change_plan, telecom/phone_upgrade, telecom/tv_packages]
  lost_phone:
    extension: 207
    like: telecom/lost_or_stolen_phone
  sim:
    extension: 208
    name: your SIM card or number
    like: [telecom/sim_card, telecom/number_transfer, telecom/unlock_phone]
  roaming:
    extension: 209
    like: telecom/roaming
  engineer_visit:
    extension: 210
    like: telecom/engineer_visit
  moving:
    extension: 211
    name: moving home
    like: [telecom/moving_service, common/address]
  cancellations:
    extension: 212
    like: telecom/cancel_service
  complaints:
    extension: 213
    like: common/complaint
