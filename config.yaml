# A demo bank. It works as it is: run `callsteer serve` and dial it from any softphone.

sip:
  listen: 127.0.0.1:5060
  # domain: pbx.example.com   # where bare extensions live; without it, callers hear where they would go

operator: 100                 # an extension or a SIP URI
max_misroute_rate: 0.02       # of the calls transferred without a question

console:
  listen: 127.0.0.1:8080      # the first start makes the user admin, and says where its password is

# call_log:
#   keep_days: 30
#   audio: true               # keep callers' speech, after telling them so
#   database: postgresql://callsteer@db.example.com/callsteer   # without it, SQLite

# training: [calls.csv]       # labelled files, used together with the examples below

# hours:                      # without them, always open; a service or a number can have its own
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:30, sat: 9:00-12:00}
#   holidays: [12-25, 2027-03-26]
#   after_hours: 300

# urgent:                     # straight through, whatever the confidence or the hour
#   - phrases: [being scammed, fraud in progress]
#     extension: 299

# numbers:                    # what differs by dialled number
#   "+442079460000": {greeting: Card services. How may I help you?, services: [freeze, card_issues]}

# A name is spoken in prompts: "Is that about blocking a card?"
# `like:` names a topic of the library, which `callsteer topics` lists. For a service that is not there, write
# about 15 `examples:` as callers talk.
services:
  abroad:
    extension: 201
    name: using your card abroad
    like: bank/abroad
  address:
    extension: 202
    name: changing your address
    like: common/address
  app_error:
    extension: 203
    name: a problem with the app
    like: bank/app_error
  atm_limit:
    extension: 204
    name: cash machine limits
    like: bank/atm_limit
  balance:
    extension: 205
    key: 4
    name: your balance
    like: bank/balance
  business_loan:
    extension: 206
    name: business loans
    like: bank/business_loan
  card_issues:
    extension: 207
    name: a card that is not working
    like: bank/card_issues
  cash_deposit:
    extension: 208
    name: paying in cash
    like: bank/cash_deposit
  direct_debit:
    extension: 209
    name: direct debits
    like: bank/direct_debit
  freeze:
    extension: 210
    key: 3                    # optional; 0 is always the operator
    name: blocking a card
    like: bank/freeze
  high_value_payment:
    extension: 211
    name: making a large payment
    like: bank/high_value_payment
  joint_account:
    extension: 212
    name: joint accounts
    like: bank/joint_account
  latest_transactions:
    extension: 213
    name: recent transactions
    like: bank/latest_transactions
  pay_bill:
    extension: 214
    key: 5
    name: paying a bill
    like: bank/pay_bill
