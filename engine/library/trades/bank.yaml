# What people ring a bank about. The sentences are model-written.
abroad:
  name: using your card abroad
  keywords: [card abroad, travel notice, travelling overseas, foreign transaction fee, using my card on vacation]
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
    - we fly to Lisbon on Friday and I thought I'd better warn you
    - travel notification
    - my daughter's backpacking round Asia, which of her cards is best to use out there
    - when the till asks if I want to be charged in pounds or the local money which do I pick
    - so we're doing a cruise that stops in five countries and I don't know whether you need the whole list
    - the trip's been extended so the return date I gave you is wrong now
    - is there a commission if I use a cash machine in Turkey
    - don't be alarmed if you see me spending in Tokyo next week
    - do you have partner banks in Canada where I can withdraw for free
    - I'll be studying in Germany for a semester, can I keep using this card
    - overseas card use
    - will shops in India take my debit card or should I bring something else
app_error:
  name: a problem with the app
  keywords: [mobile app, banking app, app error, app crashing, app not working, online banking down]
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
    - all I get is a spinning wheel when I tap the icon
    - it says something went wrong try again later and it's said that since breakfast
    - app's down
    - I got a new phone at the weekend and your app says the device isn't supported
    - the fingerprint thing has stopped opening my banking
    - none of my accounts are showing on the home screen, it's just white
    - yeah it keeps telling me to update but there's no update in the store
    - are your systems down, neither of us can get mobile banking up
    - the notifications have stopped popping up on my phone
    - nothing happens when I press the continue button in the app
    - mobile banking glitch
    - on my tablet it claims there's no connection when everything else works fine
atm_limit:
  name: cash machine limits
  keywords: [ATM limit, withdrawal limit, daily cash limit, cash machine limit, cashpoint limit]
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
    - the screen said I'd reached my maximum for today
    - my builder wants eight hundred in cash and the hole in the wall stops short of that
    - daily cash allowance
    - does the withdrawal limit reset at midnight
    - I'd feel safer if the card could only draw fifty a day
    - if I go to a second machine will it give me more
    - right so I took some out this morning and I need more tonight and I'm not sure it'll let me
    - just for this weekend could you bump up what I can pull from the ATM
    - is the cap on cash per card or per account
    - lower my withdrawal limit
    - can the teller give me more cash than the machine does
    - it says amount exceeds limit when I ask for five hundred in twenties
balance:
  name: your balance
  keywords: [balance, account balance, available funds, check balance, balance inquiry]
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
    - I'm about to do the big shop and I've no idea what I've got
    - account balance
    - why is the available figure lower than the actual balance
    - have I got enough to last until payday
    - tell me the total across all my accounts
    - morning love, I don't do the computer so could you just tell me what I've got in
    - how broke am I
    - what's sitting in checking right now
    - could you text me my balance
    - available funds
    - am I still above a hundred dollars
    - before I book anything I want to be sure what's left in the pot
business_loan:
  name: business loans
  keywords: [business loan, commercial loan, business finance, start-up loan, small business lending, working capital]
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
    - the bakery needs a second oven and we can't pay for it up front
    - working capital
    - our customers pay at ninety days and we need something to bridge the gap
    - do you do invoice financing
    - good afternoon, I've got a chance to buy out my business partner and I'd need backing from the bank
    - we sent in our business plan and forecasts, has the lending team decided
    - I'd like a line of credit for my LLC
    - would I have to give a personal guarantee if the company borrows
    - commercial lending
    - the farm needs a new tractor before harvest, can you finance it
    - what would it cost to clear the company's loan early
    - I'm opening a franchise and I'm about forty thousand short
card_issues:
  name: a card that is not working
  keywords: [card declined, card not working, payment refused, contactless not working, faulty card, chip error]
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
    - I'm stood at the checkout with a full trolley and it says not authorised
    - tap isn't working
    - the gas pump told me to see the cashier and it failed in there too
    - it works in shops but every website turns it down
    - well that was embarrassing, the waiter tried it three times and my friend had to pay
    - I have to swipe it over and over before anything happens
    - the terminal says chip error
    - faulty card
    - the ticket barrier won't let me through with my debit card
    - my streaming service says my card's being refused and I can't see why
    - do not honor, that's what came up on the register
    - some places take it and some don't, it's completely random
cash_deposit:
  name: paying in cash
  keywords: [cash deposit, pay in cash, paying in, deposit money, coin deposit]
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
    - I've sold my old bike and I've got an envelope full of twenties
    - paying in
    - the kids have emptied their piggy banks, do the coins need to be bagged
    - if I put cash in this afternoon when will it show
    - we found a stash of old paper notes in the loft, can they still go into my account
    - can my brother put cash into my account for me
    - so I wait tables and I end up with a pile of bills every week and I'd rather not keep it at home
    - do I need a deposit slip
    - have you got one of those coin counting machines
    - night drop
    - I handed two hundred over the counter and it's not been credited
    - what's the best way to bank the takings from our stall
direct_debit:
  name: direct debits
  keywords: [direct debit, standing order, autopay, recurring payment, automatic payment, direct debit mandate]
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
    - I left the gym in March and they're still collecting every month
    - standing order
    - my rent's gone up so the regular amount to my landlord needs changing
    - turn off autopay
    - the water company says the mandate's been cancelled and I never cancelled it
    - what happens if a direct debit bounces, do they try again
    - yes hello, I'd like twenty pounds to go to my grandson on the first of each month without me having to remember
    - can I skip just one of my scheduled monthly payments
    - I want to claim under the direct debit guarantee
    - stop a recurring ACH debit
    - could you reinstate the one for my car insurance, I deleted it by mistake
    - everything gets collected the day before I'm paid, can we shift it all
freeze:
  name: blocking a card
  keywords: [lost card, stolen card, freeze card, block card, lock card, cancel card]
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
    - my bag's been snatched with everything in it
    - stolen card
    - I had it at the bar last night and this morning it's gone
    - I've been pickpocketed on the subway
    - they broke into the car and took my billfold from the glovebox
    - lost debit card
    - oh hello, I've turned the house upside down and it's nowhere, can you put a stop on it just in case
    - I locked my card yesterday and now I've found it, can you unlock it
    - it must have dropped out of my pocket when I was running
    - I walked off and left my card in the ticket machine
    - shut all my cards off right now
    - we've been burgled and both our bank cards are missing
high_value_payment:
  name: making a large payment
  keywords: [large payment, high value payment, large transfer, CHAPS, transfer limit, same-day wire]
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
    - we complete on Friday and the solicitor needs sixty thousand by noon
    - CHAPS payment
    - the title company is waiting on my closing funds
    - online it stops me at ten thousand and I need to send triple that
    - could you lift my transfer limit for one day
    - so the extension's finished and the builder's final payment is enormous and I don't want it getting held up
    - what's the cutoff for a big same-day wire
    - my payment to the dealership has been held because of the size of it
    - big payment
    - do I have to come in to move six figures
    - I'm passing half my inheritance to my sister and it's a lot of money
    - should I split a very large amount or can it go all at once
joint_account:
  name: joint accounts
  keywords: [joint account, shared account, add an account holder, remove an account holder, second name on account]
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
    - we're moving in together and want one pot for the household bills
    - add my spouse
    - we're separating and both our names are on it
    - can it be set so we both have to sign
    - if he runs up a debt on our shared account am I liable
    - hi there, it's been in my name for thirty years and we think it's time it was in both
    - can three siblings be on the one account
    - remove an account holder
    - would we each get our own card on a joint checking account
    - I want to turn the joint one back into a sole account
    - my fiancee doesn't bank with you, can she still be a co-owner
    - can my wife empty our account without my say so
latest_transactions:
  name: recent transactions
  keywords: [recent transactions, transaction history, recent activity, pending transactions, last payments]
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
    - did the rent go out on Monday
    - last few transactions
    - there's less than I expected and I want to hear where it all went
    - what's showing as pending
    - has my pension landed yet
    - I can't remember how much I spent at the garage on Saturday
    - sorry to bother you, my son said he'd put some money in and I only want to know if it's there
    - read me yesterday's debits
    - did my direct deposit hit
    - account activity
    - when did I last pay the vet and how much was it
    - has anything come in since Thursday
pay_bill:
  name: paying a bill
  keywords: [pay a bill, bill payment, bill pay, credit card payment, minimum payment]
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
    - I've had a red reminder from the gas people and want it dealt with today
    - bill pay
    - what's the minimum I have to pay on the card this month
    - take the full statement amount out of my checking and put it on the card
    - when is my credit card payment due
    - the tax office wants its money by the end of the month and I've got the reference here
    - good morning, I've got the water bill in front of me and I usually do it at the counter but I can't get out
    - add the cable company as a biller
    - clear my card
    - if I pay the electric today will it reach them by Friday
    - I'd like to put a hundred towards what's on my credit card
    - there's a payment slip at the bottom of this bill, can I do it by phone
mortgage:
  name: mortgages
  keywords: [mortgage, home loan, remortgage, refinance, mortgage rates, mortgage advisor, home equity]
  examples:
    - I want to apply for a mortgage
    - I'm calling about my mortgage
    - I need to speak to someone about a mortgage
    - can I get a home loan
    - we've had an offer accepted on a house and need to borrow for it
    - mortgages
    - remortgage
    - home loan
    - my fixed deal runs out in June and I want to know what's next
    - how much would you lend a couple buying their first flat
    - the realtor says we need a pre-approval letter
    - I'd like to book a mortgage advisor
    - can I overpay on the house without a penalty
    - hi yes we're sick of renting and we've got a bit of a deposit together and we don't really know where to start
    - is it worth refinancing my thirty year
    - my solicitor needs a redemption figure
    - has the valuation come back on the place we're buying
    - we're moving, can we take our current deal to the new property
    - why did my escrow payment go up
    - do you do buy to let
    - I'm after an agreement in principle
    - we'd like to release some equity for a loft conversion
    - what are your five year fixed mortgage rates
    - the house is finally paid off, what happens about the deeds
    - can I switch to interest only
    - I'm self-employed, would that stop me getting a mortgage
    - home equity line of credit
    - could we stretch the term to bring the monthly house payment down
    - our seller is getting twitchy and we still haven't had the offer from your underwriters
personal_loan:
  name: personal loans
  keywords: [personal loan, car loan, auto loan, unsecured loan, consolidation loan, loan settlement]
  examples:
    - I want to apply for a personal loan
    - I'm calling about my personal loan
    - I need a car loan
    - can I get a personal loan
    - personal loan
    - auto loan
    - car finance
    - the boiler's packed in and I need about three thousand to replace it
    - we're getting married next year and need to borrow for the day
    - what would five thousand over three years cost me a month
    - can I roll my cards into one loan
    - I'd like a settlement figure for my personal loan
    - my old car's died and I can't afford another outright
    - hello, I applied on Tuesday to borrow for a new kitchen and I've not heard either way
    - can I top up the loan I've already got
    - how many payments are left on my truck
    - what APR would I get on an unsecured loan
    - I was approved for the loan but the money's not arrived
    - do you lend to people who are retired
    - I need some dental work and was hoping to spread the cost through the bank
    - is there a penalty for paying off my car early
    - why was my personal loan turned down
    - could I borrow a couple of grand for a holiday
    - it's for me not a business, I just want to borrow a lump sum and pay it back monthly
    - do you offer loans for college tuition
    - I signed for the loan last week and I've changed my mind
    - we've seen a camper van we love and need financing
    - would I need a cosigner to borrow ten thousand
    - the app says I'm pre-approved for a loan and I'd like to go ahead
overdraft:
  name: overdrafts
  keywords: [overdraft, arranged overdraft, overdraft limit, overdraft protection, overdraft extension]
  examples:
    - I want to set up an overdraft
    - I'm calling about my overdraft
    - I need to increase my overdraft
    - can I get an overdraft
    - overdraft
    - overdraft protection
    - extend my overdraft
    - I'm going to be about two hundred short before payday, can you let me go under
    - can I have an overdraft on this account
    - how far into the red am I allowed to go
    - you've written to say you're taking my overdraft away
    - I'd like to bring my overdraft down a bit each month
    - hi, my wages are going to be late and the rent goes out tomorrow so I need a buffer for a few days
    - what's the difference between arranged and unarranged
    - I don't ever want the account to go below zero, can you set it that way
    - I've graduated, what happens to my interest free overdraft
    - opt me out of overdraft coverage
    - is there a grace period if I dip negative for one day
    - could my savings cover it automatically when checking runs out
    - I've slipped past my agreed overdraft by a few pounds
    - why was I refused an overdraft
    - what does it cost per day to use the overdraft
    - I never use the facility to go overdrawn so take it off
    - just a temporary cushion on my current account until the end of the month
    - will you still honour payments if it takes me into minus
    - how big an overdraft can a student get
    - my overdraft used to be a thousand and now it's five hundred
    - I got a text saying I've started using my overdraft, what do I do
    - Christmas has wiped me out and I need a bit more leeway on the current account
savings:
  name: savings accounts
  keywords: [savings account, ISA, fixed term bond, certificate of deposit, regular saver, money market account]
  examples:
    - I want to open a savings account
    - I'm calling about my savings account
    - what savings accounts do you offer
    - I'd like to open an ISA
    - savings
    - cash ISA
    - certificate of deposit
    - I've got a bit spare each month and want somewhere to put it
    - my bond matures next week, what are my options
    - I'd like to open a savings account
    - we want to put something by for our new granddaughter
    - can I get at the money in my fixed saver early
    - how much of my ISA allowance is left
    - so I've had a bonus and I don't want any risk, I just want it tucked away where I won't spend it
    - do you have a high yield savings account
    - I want to bring my ISA over from another provider
    - how much notice do I give to take money out of the ninety day account
    - don't let my CD roll over
    - is there a way to round up my spending into a pot
    - I'm trying to build up a rainy day fund
    - what happens if I miss a month on the regular saver
    - tell me about your money market account
    - are my savings protected if the bank goes bust
    - my son's turning eighteen and has a junior ISA with you
    - I'd be happy to lock it away for two years
    - how many withdrawals can I make from the easy access saver
    - I've found an old savings passbook in a drawer
    - what have you got for someone saving towards a house deposit
    - can I have separate pots for holidays and Christmas
open_account:
  name: opening an account
  keywords: [open an account, new account, current account, checking account, switch banks, student account]
  examples:
    - I want to open an account
    - I'd like to open a checking account
    - I'm calling about opening a bank account
    - how do I open a current account
    - new account
    - open checking
    - switching to you
    - I'd like to open a current account
    - I've just started my first job and they need somewhere to pay my wages
    - I'm fed up with my bank and thinking of coming over to you
    - what do I need to bring to become a customer
    - do you do student accounts
    - my daughter's thirteen, is she old enough for her own account
    - hello, I arrived in the country last month and I don't have a bank here yet
    - I applied for a checking account online and haven't heard back
    - is there a minimum to get an account started
    - can I get a basic account with bad credit
    - how long does the switch from my old bank take
    - do I qualify for the bonus for new customers
    - I already bank with you and want a second current account
    - which of your everyday accounts would suit me
    - I've never had a bank account before
    - can I sign up over the phone
    - will you move everything across for me if I join
    - why was my account application rejected
    - I got halfway through the form to join and got stuck
    - can a non-resident bank with you
    - I'd like to upgrade to the premium current account
    - a friend recommended you and I'd like to start banking there
close_account:
  name: closing an account
  keywords: [close account, account closure, leaving the bank, close credit card account, switch away]
  examples:
    - I want to close my bank account
    - I need to close my checking account
    - I'm calling to close my account
    - how do I close my current account
    - close my account
    - account closure
    - I'm leaving
    - I don't use it any more so there's no point keeping it open
    - I've moved everything to another bank and want to finish with you
    - how do I shut down my checking account
    - what happens to the money left in it when it's closed
    - the credit card's paid off and I want the account gone for good
    - we're emigrating and won't need a bank here
    - yes hi, I asked you to close this months ago and it seems to be still open
    - can I close it by phone or must I come in
    - is there anything to pay if I leave
    - I've got three accounts and only want to keep one
    - please confirm that the account's been closed
    - I opened it last week and I've thought better of it
    - send me what's left and shut it
    - after twenty years I'm taking my banking elsewhere
    - do both of us have to sign to close it down
    - what if someone pays into it after it's shut
    - I'd like to end my relationship with the bank
    - get rid of my old student account
    - I've had notice that you're closing my account and want to know why
    - can the closure wait until after my last paycheck
    - I closed it by mistake, can that be reversed
    - there's four pence in it and I haven't touched it in years, let's wind it up
credit_card_application:
  name: applying for a credit card
  keywords: [credit card application, apply for a credit card, balance transfer card, credit card offers, secured card]
  examples:
    - I want to apply for a credit card
    - I'd like to get a credit card
    - I'm calling about my credit card application
    - how do I apply for a credit card
    - credit card application
    - balance transfer offer
    - secured card
    - I'd like to apply for a credit card
    - I've only ever had debit and I think it's time I had credit
    - which of your cards has the longest interest free period
    - am I likely to be accepted for the platinum card
    - you sent me an offer saying I'm preselected for a card
    - has my credit card been approved yet
    - hi, I've got two thousand sitting on a card with someone else and I saw you do zero percent if I move it
    - why did you turn me down for a credit card
    - do you have a starter card for students
    - what income do I need to get one of your credit cards
    - the car hire firm insists on a credit card and I don't own one
    - can I check my eligibility for a card without a hard search
    - I want a card with no annual fee
    - tell me about the different credit cards you offer
    - I put the wrong salary on my card application
    - do I have to bank with you to get your credit card
    - how soon can I reapply for the card after a refusal
    - I'm buying a sofa and want a card that lets me spread it interest free
    - could my husband be an additional cardholder on my credit card
    - I'd like to swap my credit card for a different type
    - withdraw my card application please
    - can I take out a second credit card with you
credit_limit:
  name: your credit limit
  keywords: [credit limit, credit line increase, raise credit limit, lower credit limit, available credit]
  examples:
    - I want to increase my credit limit
    - I'm calling about my credit limit
    - what's my credit limit
    - I need a higher credit limit
    - credit limit
    - credit line increase
    - available credit
    - can you put my credit card limit up
    - I'm nearly maxed out and I've still got flights to book
    - what's the limit on my credit card
    - you've cut my credit line without asking me
    - I'd like a lower limit so I'm not tempted
    - I've had a pay rise and think I should be allowed more on the credit card
    - so I've had this card five years and never missed a payment and it's still stuck at a thousand
    - stop raising my limit automatically
    - I've gone over on the credit card by about twenty dollars
    - could I have a temporary increase for the wedding
    - how much room is left on my credit card
    - why was my request for more credit refused
    - how often can I ask for a higher credit limit
    - can I move some of the limit from one credit card to the other
    - the laptop costs more than my credit card allows
    - I paid the card off yesterday, when does the credit free up
    - you offered me a bigger credit line and I'd like to accept
    - how do you decide how much credit I get
    - five hundred isn't enough on this credit card
    - what's the highest my credit line could go
    - set a spending cap for the second cardholder on my credit card
    - will asking for a limit increase mean a hard pull
pin:
  name: your PIN
  keywords: [PIN, forgotten PIN, PIN reminder, change PIN, unlock PIN, PIN number]
  examples:
    - I want to change my PIN
    - I need a new PIN
    - my PIN isn't working
    - I'm calling about my PIN
    - PIN reminder
    - new PIN
    - PIN locked
    - I've forgotten my PIN
    - I put the wrong number in three times at the till
    - how do I change my PIN to something I'll remember
    - I always tap so I've no idea what my four digits are
    - the card came but the PIN never did
    - I think the man behind me saw what I keyed in
    - oh dear, I got to the machine and my mind went completely blank, I've had the same number for years
    - can I see my PIN in the app
    - it says PIN tries exceeded
    - will the new card have the same PIN
    - could you post me my number for the cash machine again
    - I need to set a PIN on my credit card
    - can I have one PIN for both cards
    - I scratched the panel on the slip and can't read the digits
    - my ex knows the code for my card and I want a different one
    - how do I unblock my PIN at an ATM
    - it says incorrect PIN and I'm sure it's right
    - I mixed up the numbers for my two cards and now I'm locked out at the keypad
    - can you tell me my PIN over the phone
    - how many more goes do I get at the PIN
    - reset my debit card PIN
    - I threw away the bit of paper with the secret number on
replacement_card:
  name: a replacement card
  keywords: [replacement card, new debit card, card delivery, expired card, card renewal, order a card]
  examples:
    - I need a replacement card
    - I want to order a new debit card
    - my new card hasn't arrived
    - I'm calling about my replacement card
    - replacement card
    - card delivery
    - card's expired
    - my card runs out at the end of the month and nothing's come
    - I ordered a new card ten days ago, where is it
    - can you send me another debit card
    - the dog's chewed it and I need a fresh one
    - how long does a new card take to come
    - could I pick the replacement up at a branch
    - hi, you cancelled my old one last week and said five working days and I'm still watching the letterbox
    - can you overnight me a card
    - is there a tracking number for my card
    - my name's spelt wrong on the card you sent
    - it's snapped in half so please post me another
    - do you send a new one automatically when the date's up
    - will the replacement have the same long number
    - I'd like a spare card
    - the numbers have worn off and I'd like it reissued
    - can I get a temporary card while I wait
    - has my card been dispatched
    - I cut up the wrong one by accident
    - could the new card go to my office instead
    - I opened the account two weeks ago and still have no plastic
    - can I choose a different design for my next card
    - the valid thru date was last month
activate_card:
  name: activating a card
  keywords: [activate card, card activation, activate new card, activation line]
  examples:
    - I want to activate my card
    - I need to activate my new debit card
    - I'm calling to activate my credit card
    - how do I activate my card
    - activate my card
    - card activation
    - activation
    - my new card's just come and I want to start using it
    - there's a sticker on the front telling me to ring this number
    - how do I activate a debit card
    - do I need to do anything before I use the new one
    - it came in the post this morning, can you switch it on
    - I tried activating online and it didn't take
    - hello, I've got the new card here in my hand and the letter says I have to call before it'll work
    - is my card active yet
    - can I activate it at an ATM
    - I need to get my credit card going for the first time
    - just confirming I've received the card
    - will the old one stop once I turn on the new one
    - this has sat in a drawer for months unopened, can it still be activated
    - my wife's card came too, can I activate both
    - how long after activating can I spend on it
    - the app shows my new card as inactive
    - what details do you need to make the card live
    - the replacement's arrived so what's the next step
    - please enable the card you just mailed me
    - is there a deadline for activating it
    - I've signed the back, is it ready to go now
    - the activation step keeps asking for a date I can't find
fraud:
  name: fraud on your account
  keywords: [fraud, unauthorised transaction, unrecognized charge, scammed, identity theft, fraud alert]
  examples:
    - I want to report fraud on my account
    - I need to report a fraudulent transaction
    - I'm calling about fraud on my card
    - I think I've been scammed
    - fraud department
    - report fraud
    - identity theft
    - there are three payments here that I never made
    - somebody's been spending my money in a city I've never been to
    - my account's been emptied overnight
    - I sent money to a man I met online and I think I've been conned
    - you texted asking if a purchase was me and it wasn't
    - someone has taken out a loan in my name
    - I feel so stupid, they told me to move everything to a safe account and I did
    - I think my card was skimmed at the gas station
    - there's a payee on my account that I didn't add
    - I want my money back for an unauthorized withdrawal
    - lots of little one dollar charges from a company I've never heard of
    - I let someone onto my computer and now my savings are gone
    - any news on my fraud claim
    - the crypto investment turned out to be fake and I paid from this account
    - cash was taken out at two in the morning while I was asleep
    - I've been scammed
    - my carer has been helping herself to my money
    - the card's never left my purse but someone's bought a television with it
    - I paid a deposit on a puppy that doesn't exist
    - I keep being asked to approve purchases I'm not making
    - the builder's email was hacked and my payment went to a criminal
    - somebody's forged my signature and drawn on my account
dispute:
  name: disputing a purchase
  keywords: [dispute a charge, chargeback, merchant refund, charged twice, section 75, goods not received]
  examples:
    - I want to dispute a charge
    - I need to dispute a purchase
    - I'm calling about a chargeback
    - a shop charged me twice
    - chargeback
    - dispute a charge
    - section 75 claim
    - the restaurant charged me twice for one meal
    - I paid for a sofa that never came and the shop's stopped answering
    - the store says they refunded me but it's not on my card
    - the airline went bust, can I get my money back through you
    - it should have been fifteen and they put through a hundred and fifty
    - what I was sent is nothing like what I ordered and the seller won't refund
    - right so I cancelled the hotel well within the time and I've got the email and they've billed my card anyway
    - how's my dispute coming along
    - the car rental company has charged for damage I didn't do
    - how long does a retailer's refund take to show
    - I returned the shoes a month ago and the merchant's kept my money
    - can you reverse a card payment to a company that let me down
    - what evidence do you need for my chargeback
    - the concert was called off and the promoter's not paying out
    - their machine said it failed so I paid cash and now it's gone through as well
    - I want to appeal, you sided with the merchant
    - the hotel still hasn't released the hold on my card
    - how long have I got to challenge a purchase
    - the waiter added a bigger tip than I wrote
    - you gave me a provisional credit and now you've taken it back
    - the seller's paid up so I can drop the dispute
    - I did buy it but it arrived broken and they're refusing to do anything
transfer:
  name: transferring money
  keywords: [transfer money, bank transfer, send money, move money between accounts, new payee, faster payment]
  examples:
    - I want to transfer some money
    - I need to make a transfer
    - I'd like to move money between my accounts
    - can I send money to someone
    - transfer money
    - bank transfer
    - new payee
    - move fifty from savings into checking
    - I owe my friend for dinner and want to send it to her
    - how do I send money to someone at another bank
    - I sent it this morning and my brother says it's not there
    - I typed one digit wrong and it's gone to the wrong person
    - can you cancel the transfer I've just made
    - hi, my son's at university and he's run out again so I need to get forty pounds over to him
    - how long does an ordinary transfer take
    - it says the name doesn't match the account I'm sending to
    - shift some across to my other account please
    - can I send money using just a mobile number
    - the transfer bounced back and I don't know why
    - I'd like a one-off transfer to go next Tuesday
    - do transfers go through at weekends
    - take an old payee off my list
    - I forgot to put the reference on when I sent it
    - how do I link my credit union account so I can move money over
    - I accidentally sent my sister the same amount twice
    - put two hundred in my wife's account
    - my transfer's been stuck on processing all day
    - what details do I need from someone to send them money
    - the babysitter wants it straight into her bank
international_payment:
  name: international payments
  keywords: [international payment, international wire, SWIFT transfer, send money overseas, IBAN, remittance]
  examples:
    - I want to send money abroad
    - I need to make an international payment
    - I'm calling about an international transfer
    - can I wire money overseas
    - international transfer
    - SWIFT payment
    - overseas wire
    - I need to send money to my mother in the Philippines
    - how long does a payment to Australia take
    - someone in Germany wants to pay me and is asking for an IBAN
    - what does it cost to wire money to Mexico
    - the money I sent to India hasn't arrived
    - less turned up at the other end than I sent overseas
    - good morning, we've rented a villa in Italy and the owner wants the deposit paid into her Italian bank
    - what's your BIC code
    - can I send it in euros to an account in Ireland
    - I'm waiting on funds from a client in Singapore
    - can you trace a foreign payment
    - are there countries you won't send to
    - I support family back home and need to get money to them each month
    - who pays the intermediary bank
    - my daughter's tuition has to go to a university in Canada
    - recall the payment I made to Poland
    - do you do SEPA transfers
    - my pension comes from another country, can it be paid in here
    - what rate will I get if I wire dollars to Japan today
    - remittance to Nigeria
    - I've sold a flat in Spain and need to bring the money over
    - the bank in Brazil is asking for a purpose code
foreign_currency:
  name: foreign currency
  keywords: [foreign currency, travel money, exchange rate, currency exchange, order euros, bureau de change]
  examples:
    - I want to order foreign currency
    - I need to buy some euros
    - I'm calling about travel money
    - what's the exchange rate today
    - travel money
    - exchange rates
    - order euros
    - I'd like some spending money in dollars for my trip
    - how many euros do I get for a pound today
    - we've come home with a wad of pesos we didn't spend
    - do you buy back foreign notes
    - can I pick up yen at the branch
    - is there commission on changing money
    - hello, we're off to Morocco and I like to have a bit of the local cash in my pocket when we land
    - has my currency order come in
    - can you deliver travel cash to my house
    - do you keep Swiss francs in stock
    - I'd like small denominations for tipping in Egypt
    - will you take foreign coins
    - I've found some old traveller's cheques
    - how far ahead do I need to order Thai baht
    - do you sell prepaid currency cards
    - my uncle sent Canadian bills in a card and I need them changed
    - cancel my order for kroner, the trip's off
    - is the rate better if I change more
    - bureau de change
    - what's the most foreign cash I can order
    - do I need to be a customer to swap currency
    - can I hold euros in a separate currency wallet
fees:
  name: bank charges
  keywords: [bank charges, account fees, monthly fee, service charge, late fee, fee refund]
  examples:
    - I'm calling about a fee on my account
    - I want a bank fee refunded
    - why was I charged a fee
    - I have a question about bank charges
    - bank charges
    - monthly fee
    - fee waiver
    - why are you taking twelve dollars off me every month
    - what's this service charge
    - I thought this account was supposed to be free
    - can you refund the late fee, it was only a day
    - you've charged me for a returned payment
    - how do I avoid the maintenance fee
    - look I've been with you fifteen years and I don't think it's fair to be stung thirty five dollars for one slip
    - is there a list of all your charges
    - the annual fee's just gone on my card and I'd like it removed
    - how much do I have to keep in there to not be charged
    - what's a cash advance fee and why have I got one
    - the price of my account has gone up
    - I've been hit with three penalties in one day
    - do seniors get the fees waived
    - you billed me for using another bank's machine
    - what do I actually get for the monthly charge
    - there's an inactivity fee on here
    - I was promised that charge would be reversed
    - it costs me money just to have the account
    - NSF fee
    - can I claim back the packaged account fees I've paid
    - the bank itself has taken five pounds and I want to know what for
interest_rates:
  name: interest rates
  keywords: [interest rate, APR, APY, interest earned, interest charged, rate change]
  examples:
    - what are your interest rates
    - I want to know my interest rate
    - I'm calling about interest rates
    - can you tell me the current interest rate
    - interest rates
    - my APR
    - current APY
    - what rate am I getting at the moment
    - the base rate went up so why hasn't mine
    - when is interest paid
    - I only earned a few pence all year, is that right
    - how do you work out the interest on my credit card
    - can you lower the rate on my card
    - hi, I've had a notice saying my rate's changing from next month and I don't follow what it means for me
    - does my checking account earn anything
    - when does my zero percent period end
    - I paid in full so why is there interest
    - is the rate fixed or variable
    - what's the difference between gross and AER
    - another bank's paying five percent, can you match it
    - my bonus rate seems to have dropped off
    - is it compounded daily or monthly
    - could I have the interest monthly instead of yearly
    - no interest was added this quarter
    - what percentage am I paying on purchases
    - are your rates going down again
    - do bigger balances earn a higher rate
    - why have I been put on a penalty APR
    - how much will ten thousand earn me in a year
cheques:
  name: cheques
  keywords: [cheque, cheque book, checkbook, order checks, stop a check, cashier's check, bank draft]
  examples:
    - I need a new cheque book
    - I want to order checks
    - I'm calling about a cheque
    - can I stop a cheque
    - cheque book
    - order checks
    - cashier's check
    - I'm down to the last two in the book
    - how long does a cheque take to clear
    - I need to stop a check I wrote on Monday
    - can I pay in a cheque by taking a photo
    - the check my tenant gave me bounced
    - has the cheque I sent my niece been cashed
    - hello dear, I've been sent a cheque from the tax people and it's in my maiden name, will you still take it
    - why is there a hold on the check I deposited
    - the seller wants a banker's draft
    - it's dated eight months ago, is it still good
    - can I get a copy of a cancelled check
    - who do I make it out to and where do I sign
    - payroll wants a voided check
    - I wrote one amount in words and another in figures
    - do you sell money orders
    - can I cash a check if I'm not a customer
    - my mobile check deposit was rejected
    - is it all right to post-date a cheque
    - it's made out to both of us, do we both endorse it
    - you returned my cheque saying the signature differs
    - the checks I ordered never showed up
    - do you still accept cheques drawn on a foreign bank
statements:
  name: statements
  keywords: [bank statement, copy statement, paperless statements, tax certificate, proof of funds, statement request]
  examples:
    - I need a bank statement
    - I'd like a copy of my statement
    - I'm calling about my bank statement
    - can you send me a statement
    - statements
    - copy statement
    - go paperless
    - my landlord wants to see the last three months on paper
    - can you send me a statement for January
    - I've stopped getting my monthly statement
    - how do I download statements as a PDF
    - my accountant needs everything for the last tax year
    - I want to go back to paper statements
    - hi, I'm applying for a visa and the embassy wants six months printed out and stamped by the bank
    - how far back do your statements go
    - I need a certificate of interest for my tax return
    - when will my year end tax form be ready
    - could I have them quarterly rather than monthly
    - there's a page missing from the statement you sent
    - can I get a letter confirming my funds
    - change my statement date
    - I shredded them all and now the divorce lawyer wants two years' worth
    - can I export a year's statements to a spreadsheet
    - do you still hold statements for an account I closed
    - I'm getting two copies of every statement
    - email me my latest statement
    - the benefits office won't accept screenshots, they want the official ones
    - I need a bank reference letter
    - when does the next statement come out
debt_help:
  name: help with money worries
  keywords: [financial difficulty, debt help, hardship, arrears, payment holiday, repayment plan, collections]
  examples:
    - I need help with my debt
    - I'm having financial difficulties
    - I can't afford my repayments
    - I want to talk about money worries
    - financial hardship
    - collections
    - payment holiday
    - I've lost my job and can't keep up with what I owe you
    - I'm behind on everything and don't know where to turn
    - can we work out a smaller monthly amount I can manage
    - I've had a default notice
    - I'm off sick on half pay and something's got to give
    - it's either the repayment or food this month
    - um this is hard to say but since my husband left I've been borrowing just to get by and it's got out of hand
    - could you freeze the interest while I get back on my feet
    - a debt charity told me to ask for breathing space
    - I'm filing for bankruptcy
    - you've passed my debt to an agency
    - I'm frightened we're going to lose the house
    - would you accept a lump sum to write off the rest
    - I can't stick to the arrangement we made
    - I've missed three payments and want to sort out the arrears
    - do you have a forbearance program
    - my hours were cut and the sums don't add up any more
    - I need to go through an income and expenditure form
    - gambling has got me into a real mess with money
    - is there someone who helps people who are struggling
    - I lie awake worrying about my debts
    - I'm on a debt management plan now
investments:
  name: investments
  keywords: [investments, stocks and shares, financial adviser, wealth management, brokerage, retirement planning, mutual funds]
  examples:
    - I want to invest some money
    - I'm calling about my investments
    - I'd like to speak to a financial adviser
    - can I open an investment account
    - investments
    - wealth management
    - share dealing
    - I'd like to see a financial adviser
    - I've come into some money and want it to grow over ten years or so
    - how is my portfolio doing
    - I want to sell some of my shares
    - can I roll my old workplace plan into an IRA
    - do you offer index funds
    - hello, I'm fifty eight and starting to wonder if I've got enough to retire on and what I should be doing
    - the markets have dropped and I'm nervous about my holdings
    - open a brokerage account
    - tell me about the stocks and shares ISA
    - my dividend hasn't been paid
    - I'd like to move into something lower risk
    - can I buy crypto through you
    - have you got any ethical funds
    - how do I start a private pension
    - when do I have to take my required distribution
    - I've never bought stock and would like to try with a small amount
    - what does the fund manager take each year
    - I want to cash in my unit trusts
    - can I buy government bonds
    - my trade didn't execute
    - who looks after estate and inheritance tax planning
rewards:
  name: rewards and cashback
  keywords: [rewards, cashback, reward points, air miles, redeem points, account perks]
  examples:
    - I want to redeem my points
    - I'm calling about my rewards
    - how many reward points do I have
    - my cashback hasn't been paid
    - rewards
    - cashback
    - redeem points
    - how many points have I got
    - I spent enough for the welcome miles and they haven't appeared
    - can I swap my points for gift cards
    - when does the cash back get paid
    - do my miles expire
    - which shops earn extra this quarter
    - so I've been using this card for years and apparently I've been collecting something and I'd like to know what I can get
    - move my points to my frequent flyer account
    - groceries are meant to earn three percent and I only got one
    - does my card get me into airport lounges
    - what perks come with my account
    - my points have vanished
    - the voucher I redeemed never arrived
    - how do I join the rewards scheme
    - can I put my points towards the card balance
    - what's a point actually worth
    - I referred a friend and never got my thank you
    - can I pool miles with my wife
    - how do I claim the free cinema tickets
    - I switched on the retailer offer and got nothing back
    - do I lose the points if I return something
    - I'd like to book a flight with what I've earned
mobile_wallet:
  name: paying with your phone or watch
  keywords: [mobile wallet, digital wallet, pay by phone tap, smartwatch payments, virtual card, add card to phone]
  examples:
    - I want to add my card to my phone
    - my mobile wallet isn't working
    - I need help setting up my digital wallet
    - I'm calling about paying with my watch
    - mobile wallet
    - digital wallet
    - virtual card
    - how do I put my card on my phone
    - I'd like to pay with my watch
    - my phone says contact your issuer to finish adding the card
    - the wallet on my phone won't accept my debit card
    - is it safe to tap with a phone instead of the card
    - I've sold my old handset and the card's still loaded on it
    - my grandson just waves his phone at the till and I wondered whether I can do that with my account
    - which phone wallets do you support
    - the plastic works but tapping my phone doesn't
    - is there a limit when I pay with my mobile
    - do I have to add the new card to my wallet app again
    - my card shows as suspended in the phone's wallet
    - can I have the card on two devices
    - why are the last four digits different when I pay by watch
    - I want a one-time card number for shopping online
    - can I use the digital card before the real one comes
    - take my card off my fitness tracker
    - it keeps paying from the wrong card when I hold my phone up
    - does phone tapping work with no signal
    - verify my card for the wallet
    - can my teenager put her card on her mobile
    - do you work with those payment rings
identity_check:
  name: identity checks
  keywords: [identity check, ID verification, proof of identity, proof of address, source of funds, account under review]
  examples:
    - I need to verify my identity
    - I'm calling about an identity check
    - my ID verification isn't working
    - what proof of identity do you need
    - ID verification
    - identity check
    - proof of address
    - you've asked me to send in a photo of my passport
    - the selfie keeps getting rejected
    - what documents count as ID
    - I don't drive and I've no passport, how do I prove who I am
    - why do you want to know where my money came from
    - my account's restricted until I confirm my identity
    - hi, I've been a customer for thirty years and suddenly you want me to prove I'm me and I'd like to know why
    - I uploaded my documents last week, have they been checked
    - will you take an expired driver's license
    - do the copies need to be certified
    - I've had a know your customer form to fill in
    - it says my account is under review pending documents
    - none of the bills are in my name so I can't show where I live
    - you're asking which country I pay tax in
    - I failed the security questions and was told to bring identification
    - my visa's been renewed and you need to see the new one
    - how long does verification take
    - is a residence permit acceptable
    - you need my social security number to verify me apparently
    - the scanner won't read my ID card
    - what happens if I miss the deadline for sending proof
    - source of funds request
account_details:
  name: your account number
  keywords: [account number, sort code, routing number, bank details, direct deposit form]
  examples:
    - I need my account number
    - what's my sort code
    - I'm calling to get my routing number
    - can you tell me my account number
    - sort code
    - routing number
    - my account number
    - my new employer wants my bank details and I don't know them
    - where do I find my account number
    - what's the routing number for direct deposit
    - someone wants to pay me, what do I give them
    - is the long number on the card the same as my account number
    - I need a direct deposit form
    - hello, I'm filling in a form for my pension and it wants six digits and eight digits and I haven't a clue
    - is the ABA number different for wires
    - could you read me my sort code slowly
    - which number belongs to the savings and which to the checking
    - does my account have a roll number
    - has the sort code changed since the branch merged
    - what name is the account held under exactly
    - is it safe to give out my account number
    - the tax refund form is asking where to send it and I need the numbers
    - payroll says the details I gave them are invalid
    - text me my bank details
    - what kind of account do I have, the form asks
    - do I include the zeros at the start of the account number
    - I need the transit number for my branch
    - where in the app are my account details shown
    - I've lost the welcome letter with all my account numbers on
credit_report:
  name: your credit report
  keywords: [credit report, credit score, credit file, credit bureau, credit rating]
  examples:
    - I want to check my credit score
    - I'm calling about my credit report
    - there's a mistake on my credit report
    - can I get my credit report
    - credit score
    - credit report
    - my credit file
    - you've put a missed payment on my record and I never missed one
    - why has my score dropped
    - how can I improve my credit rating
    - which bureaus do you report to
    - there's a hard search from you that I want removed
    - the loan's paid off but it still shows as open on my report
    - so another lender's just turned me down and they said it's because of a marker you put against my name
    - can I see my score for free through you
    - how long does a default stay on there
    - when do you update the credit agencies
    - would you take off one late mark as a goodwill gesture
    - my ex is still linked to me on my credit file
    - I've no credit history, how do I build one
    - what counts as a good score
    - the balance you reported to the bureau is wrong
    - I'd like to add a notice of correction
    - does checking my own report hurt it
    - I need a letter saying the delinquency was your error
    - the score you show is different from the one I got elsewhere
    - do you offer credit monitoring
    - my good payment record isn't showing up with the agencies
    - will being a few days late damage my credit
atm_fault:
  name: a cash machine fault
  keywords: [ATM fault, cash not dispensed, card swallowed, card retained, cash machine out of order, ATM dispute]
  examples:
    - the ATM didn't give me my money
    - I want to report a faulty cash machine
    - the cash machine kept my card
    - I'm calling about a problem with an ATM
    - ATM fault
    - card swallowed
    - broken cashpoint
    - the machine's eaten my card
    - I asked for a hundred and only sixty came out
    - no money came out but it's been taken off my account
    - your cash machine on the high street is out of order
    - the ATM shut down in the middle of my withdrawal
    - it whirred for ages and then nothing, no cash no receipt
    - hi I'm standing outside the branch and it's closed and the thing has kept my card and gone back to the welcome screen
    - the notes were sucked back in before I could grab them
    - the deposit slot jammed with my money inside
    - can I get my card back out of the machine
    - the drive-through ATM is out of cash again
    - it gave me a torn note
    - the ATM short changed me
    - the keypad on your machine is sticking
    - the screen's smashed on the one by the station
    - another bank's ATM retained my card
    - it paid out more than I asked for
    - the receipt says two hundred but I've counted one eighty
    - how long does a claim for a failed withdrawal take
    - the machine miscounted the bills I fed in
    - the cash flap won't open
    - the hole in the wall debited me twice for one withdrawal
business_account:
  name: business banking
  keywords: [business account, business banking, merchant services, card reader, payroll payments, relationship manager]
  examples:
    - I want to open a business account
    - I'm calling about my business account
    - I need to speak to business banking
    - can I get help with my business account
    - business banking
    - merchant services
    - business checking
    - I've just registered a company and it needs its own account
    - I'm a sole trader and want to keep work money separate
    - can I speak to my relationship manager
    - we need a way to take card payments in the shop
    - our new finance director has to be added as a signatory
    - do you do accounts for clubs and charities
    - hello, I've taken over as treasurer of the cricket club and the mandate's still in the old committee's names
    - how do I upload a payroll file
    - we'd like expense cards for the staff
    - can the company account feed into our bookkeeping software
    - yesterday's card takings haven't settled
    - our card terminal has died
    - we've changed our trading name
    - I want two directors to approve each payment
    - my side hustle has taken off and I'm told I can't use my personal account
    - what do you need to set up an account for a partnership
    - we need a client account for the firm
    - can I order change for the tills
    - give our bookkeeper view-only access to the company account
    - we're going from sole proprietor to a corporation
    - treasury management
    - do you offer free banking for new businesses
