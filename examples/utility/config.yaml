# A supplier of gas, electricity or water. Put in your own extensions, and delete the services that you lack.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com   # without a phone system, callers hear where they would go
  # user: 700
  # password_env: SIP_PASSWORD

operator: 100

# hours:
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:00}

urgent:                       # a phrase list catches only what it lists
  - phrases: [smell gas, smell of gas, gas leak, carbon monoxide, power line down]
    extension: 199

# `like:` names topics of the library, which `callsteer topics utility` lists. Add `examples:` of your own for
# whatever your callers say differently.
services:
  emergencies:
    extension: 201
    name: an emergency
    like: [utility/gas_emergency, utility/power_lines]
  power_cut:
    extension: 202
    like: utility/power_cut
  water:
    extension: 203
    name: your water supply or drains
    like: [utility/no_water, utility/water_leak, utility/water_quality, utility/sewers]
  billing:
    extension: 204
    name: your bill
    like: [utility/bill_query, utility/credit_refund]
  payments:
    extension: 205
    name: payments
    like: [utility/make_payment, utility/direct_debit, utility/prepayment]
  payment_help:
    extension: 206
    name: help with paying
    like: [utility/payment_help, utility/disconnection]
  meter_reading:
    extension: 207
    like: utility/meter_reading
  meters:
    extension: 208
    name: your meter
    like: [utility/meter_fault, utility/smart_meter]
  moving:
    extension: 209
    name: moving home
    like: [utility/moving_home, common/address]
  tariffs:
    extension: 210
    name: tariffs or switching
    like: [utility/tariffs, utility/switching_supplier]
  connections:
    extension: 211
    name: a new connection
    like: utility/new_connection
  complaints:
    extension: 212
    like: common/complaint
