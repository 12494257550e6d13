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
# Write examples as callers talk, about 15 a service. These are model-written.
services:
  abroad:
    extension: 201
    name: using your card abroad
    examples:
      - I'm going on holiday next week, will my card work over there
      - can I use my card in another country
      - hi, I'm off to Spain and wanted to check I can pay with my debit card
      - do I have to tell you before I travel overseas
      - what are the fees for using my card abroad
      - I'd like to put a travel notice on my account
      - will I be able to take out cash while I'm in France
      - I'm on vacation in Mexico soon and I don't want my card to get blocked
      - does my bank card work internationally
      - I've got a trip to Europe coming up, is there anything I need to do
      - I'm abroad at the moment, is it okay to use my card here
      - how much do you charge for paying in a foreign currency
      - just letting you know I'll be out of the country for a month
      - going abroad
      - hello, I'm travelling for work and need my card to work when I get there
  address:
    extension: 202
    name: changing your address
    examples:
      - I've just moved house and need to give you my new address
      - change of address please
      - how do I update the address on my account
      - you're still sending my letters to my old place
      - hi, I'd like to change my address
      - the address you have on file for me is wrong
      - I'm moving next month, who do I tell
      - can I change my home address online or in the app
      - I need my statements sent to a different address
      - I want to update my mailing address
      - we've moved to a new apartment so my details need changing
      - my postcode has changed
      - could you amend my billing address for me
      - hello, I don't live there any more, can you update your records
      - new address
  app_error:
    extension: 203
    name: a problem with the app
    examples:
      - the app isn't working
      - your banking app keeps crashing on my phone
      - I can't log in to the mobile app
      - hi, the app won't load, it just sits on a blank screen
      - I get an error message every time I open the app
      - the app has frozen and I can't get into my account
      - is there something wrong with the app today
      - I'm having trouble with the application, it doesn't show my information
      - since the update the app closes by itself
      - I've reinstalled the app and it still won't open
      - online banking is not loading for me
      - I need some help with your app please
      - the app is really slow and then it logs me out
      - app problem
      - hello, I'm trying to check my account on the app but it's not responding
  atm_limit:
    extension: 204
    name: cash machine limits
    examples:
      - how much can I take out of a cash machine
      - what's my daily withdrawal limit
      - is there a limit on ATM withdrawals
      - hi, I'd like to know the most cash I can withdraw in one day
      - can you raise my ATM limit
      - what is the maximum I can get from the cashpoint at one time
      - the machine wouldn't give me more than three hundred, why is that
      - I need to draw out a lot of cash, how much am I allowed
      - how much money can I withdraw with my card
      - ATM limit
      - I'm at the ATM and wondering how much it will let me have
      - is there a cap on how much money I can take out
      - could you tell me what my cash limit is
      - I want to increase how much I can withdraw each day
      - hello, a question about the limit for taking money out of my account
  balance:
    extension: 205
    key: 4
    name: your balance
    examples:
      - what's my balance
      - how much money have I got in my account
      - I'd like to check my account balance please
      - hi, can you tell me how much is in my savings
      - balance enquiry
      - how much do I have left to spend
      - could you read me the current balance on my checking account
      - am I overdrawn
      - I want to see my bank balance
      - just wondering what funds I have available
      - show me what's in my current account
      - where can I find out my balance
      - I need to know if there's enough money in there
      - hello, I'm ringing to find out where my account stands today
      - my balance please
  business_loan:
    extension: 206
    name: business loans
    examples:
      - I'd like to apply for a business loan
      - do you lend to small businesses
      - I'm starting a company and need to borrow some money
      - hi, what are your interest rates on business loans
      - can I talk to someone about a loan for my firm
      - I need finance to expand my shop
      - how do I go about getting a loan for my business
      - what do I need to qualify for a commercial loan
      - how much could my company borrow
      - business loan
      - I'm after some information on the loans that you offer to companies
      - we're looking for funding to buy new equipment
      - I want to take out a loan for the business
      - what would the repayments be on a start-up loan
      - hello, I run a small firm and was wondering about borrowing from you
  card_issues:
    extension: 207
    name: a card that is not working
    examples:
      - my card isn't working
      - my card was declined at the supermarket
      - I tried to pay and it wouldn't go through
      - hi, why does my debit card keep getting rejected
      - the chip on my card has stopped working
      - I can't make any payments with my card
      - contactless doesn't work any more
      - my payment was refused even though I have money in the account
      - the cash machine won't accept my card
      - I'm having a problem with my card
      - my card is damaged and the reader can't read it
      - I was buying something online and the card payment failed
      - can you tell me what's wrong with my credit card
      - card declined
      - hello, I haven't been able to use my card since yesterday, can you fix it
  cash_deposit:
    extension: 208
    name: paying in cash
    examples:
      - I want to deposit some cash
      - how do I pay money into my account
      - where can I pay in cash
      - hi, can I make a deposit at an ATM
      - I've got some notes and coins that I need to put in the bank
      - do I have to go to a branch to deposit money
      - what are the ways to add money to my account
      - can I pay cash in at the post office
      - I'd like to make a deposit please
      - cash deposit
      - where's the nearest place I can put money in
      - how do I get some money transferred into my own account
      - I was given cash for my birthday and want to bank it
      - is there a limit on how much cash I can pay in
      - hello, I need to top up my account, how does depositing work
  direct_debit:
    extension: 209
    name: direct debits
    examples:
      - I'd like to set up a direct debit
      - how do direct debits work
      - I need to cancel a direct debit
      - hi, can you tell me what direct debits I have
      - I want my gym membership to come out automatically every month
      - can I change the date of my direct debit
      - I have a question about a direct debit
      - is it possible to use direct debit with my account
      - how do I set up a recurring payment
      - direct debit
      - a company has asked me to pay by direct debit, is that safe
      - I'd like some information on direct debits please
      - set up a standing order
      - can you arrange automatic payments from my account
      - hello, I'm trying to start a new direct debit and don't know how
  freeze:
    extension: 210
    key: 3                    # optional; 0 is always the operator
    name: blocking a card
    examples:
      - I lost my card
      - somebody stole my wallet
      - please freeze my card
      - hi, I need to block my debit card straight away
      - can you stop all transactions on my card
      - I think someone else is using my card, can you lock it
      - I want to cancel my card, it's been stolen
      - put a temporary hold on my credit card
      - I'd like to freeze my account
      - I can't find my card anywhere and I don't want anyone using it
      - how do I suspend my card
      - block my card
      - make sure no more payments can be made with my card
      - I left my purse on the bus, please deactivate the card
      - hello, my card details have been compromised and I need it frozen
  high_value_payment:
    extension: 211
    name: making a large payment
    examples:
      - I need to make a large payment
      - I want to transfer a big amount of money
      - how do I send twenty thousand to another account
      - hi, I'm buying a car and the payment is over my limit
      - I'd like to make a high value payment
      - it says I need a code by text message to approve a large payment
      - can you authorise a big purchase for me
      - I have to wire the deposit for a house
      - what's the most I can transfer to someone in one go
      - large transfer
      - I'm trying to pay a lot of money and it's asking me to verify it
      - will I get an SMS to confirm an expensive payment
      - I'm about to move a substantial sum, is there extra security
      - I need to pay someone several thousand today
      - hello, could you help me with a payment that's much bigger than usual
  joint_account:
    extension: 212
    name: joint accounts
    examples:
      - I'd like to open a joint account
      - can I add my wife to my account
      - my partner and I want to share an account
      - hi, how do I set up a joint account with my husband
      - what documents do we need for a joint account
      - do you offer accounts for two people
      - I want to put another person's name on my account
      - we just got married and want to bank together
      - joint account
      - I'm looking for some information about joint accounts
      - can my son and I have an account in both our names
      - how does a shared account work
      - do we both have to come in to open one together
      - I need to take my ex off our joint account
      - hello, my flatmate and I need an account that we can both use
  latest_transactions:
    extension: 213
    name: recent transactions
    examples:
      - can you tell me my recent transactions
      - I'd like to see what I've spent this week
      - what were the last few payments on my account
      - hi, show me my latest transactions please
      - I want to go through my transaction history
      - what's the most recent purchase on my card
      - there's a charge I don't recognise, can you read me the last ones
      - could I get a mini statement
      - what has gone in and out of my account lately
      - recent activity
      - I need to check if a payment has come out yet
      - list my last five transactions
      - where can I view my past purchases
      - has my salary gone in
      - hello, I'd like to review the activity on my card over the past few days
  pay_bill:
    extension: 214
    key: 5
    name: paying a bill
    examples:
      - I want to pay a bill
      - I'd like to pay my credit card bill
      - can I pay my electricity bill over the phone
      - hi, how do I pay my bills from my account
      - I need to make a payment on my bill
      - my phone bill is due today
      - pay my bill
      - I've got an invoice that needs paying
      - can you help me pay the gas and water
      - I'm calling to settle what I owe
      - bill payment
      - is it possible to pay a bill online or in the app
      - I'd like to make a payment please
      - I have an overdue bill that I want to pay off
      - hello, I need to pay my rent and council tax for this month
