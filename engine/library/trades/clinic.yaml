# What people ring a GP surgery or doctor's office about. The sentences are model-written.
book:
  name: booking an appointment
  keywords: [appointments, book an appointment, see a doctor, scheduling, consultation, same-day appointment, office visit]
  examples:
    - I need to see a doctor
    - can I book an appointment
    - I'm calling to make an appointment
    - do you have any appointments today
    - I'd like to book an appointment
    - can I see a doctor this week
    - hi, have you got anything free tomorrow morning
    - I need to get my daughter seen, she's had a cough for days
    - I've hurt my back and I think someone should look at it
    - new appointment please
    - is there any chance of seeing somebody today
    - the doctor told me to come back in two weeks so I'm ringing to arrange that
    - could I have a telephone consultation
    - I'm due a check-up
    - I've not been feeling well and I want to see my GP
    - I've got a rash that won't go away
    - hello, when is the next available slot
    - I want to schedule a visit
    - I'd like a doctor to have a look at my knee
    - my son woke up with a sore throat and a fever
    - I want to arrange to see the nurse
    - I'd like to make an appointment
    - I keep getting headaches, who can I see
    - good morning, sorry to bother you, it's just I've had this earache since the weekend and my wife says I've got to get it seen to
    - any openings with a female physician
    - there's a lump on my neck that wasn't there a month ago
    - doctor's appointment
    - do you do video visits, I can't really get away from the office
    - time for my annual physical

change:
  name: changing or cancelling an appointment
  keywords: [cancel appointment, reschedule, change appointment, cancellations, rebook, running late]
  examples:
    - I want to change my appointment
    - can I move my appointment
    - I'm calling to cancel an appointment
    - please reschedule my appointment
    - I need to cancel my appointment
    - can I move my appointment to another day
    - I can't make it on Thursday
    - hi, I'm booked in for three o'clock but something has come up
    - I'd like to reschedule
    - I'm running late for my appointment
    - cancellation
    - could you put me in a bit later than we agreed
    - I've forgotten what time my appointment is
    - I missed my appointment this morning, sorry
    - I'm feeling better so I don't need to come in any more
    - can I swap my booking to a different doctor
    - hello, I want to change the date of my visit
    - please take me off the list for Monday
    - cancel it please, I'm away that week
    - I have to postpone
    - I've got one at ten, can I make it the afternoon instead
    - I need to rearrange the one I've already got
    - something's come up at work so I can't keep my slot
    - I want to cancel
    - so the reminder says Wednesday at nine but that's right when I'm doing the school run, is there any way of shifting it
    - the bus hasn't turned up, will the doctor still see me if I'm ten minutes behind
    - just confirming that I'm still down for tomorrow
    - could my face to face be done over the phone instead
    - we seem to have ended up with two bookings and only need one

prescriptions:
  name: prescriptions
  keywords: [prescriptions, repeat prescription, refills, medication, pharmacy, dispensary]
  examples:
    - I want to order my prescription
    - where is my prescription
    - I'm calling about my prescription
    - my prescription isn't at the pharmacy
    - I need a repeat prescription
    - I'm running out of my tablets
    - has my prescription been sent to the pharmacy
    - hi, can I order some more of my blood pressure pills
    - the chemist says they haven't got my medication
    - I need a new inhaler
    - prescription refill
    - I'd like to change which pharmacy my medicine goes to
    - I've a question about the dose I'm meant to take
    - I've lost my prescription
    - can I get extra medication because I'm going away
    - is my prescription ready to collect
    - hello, I want to renew my medicines
    - they've given me the wrong pills
    - I've run out of my antidepressants
    - can I have another month of my pill
    - the antibiotics are giving me side effects
    - I need my eye drops again
    - repeat medication please
    - could you send my script to the chemist on the high street
    - the drugstore says there are no refills left and the doctor has to okay it
    - yeah hello, I've just gone to do my pill box for the week and there's only enough thyroxine to get me to Wednesday
    - refills
    - my usual brand of patches is out of stock everywhere, can something else be prescribed
    - the hospital started me on a blood thinner and said you'd carry on supplying it

results:
  name: test results
  keywords: [test results, lab results, blood results, scan results, x-ray results, pathology]
  examples:
    - I want to get my test results
    - are my results back
    - can I have my blood test results
    - my results haven't come back
    - I'm calling for my test results
    - are my bloods back yet
    - I had an x-ray last week and haven't heard anything
    - hi, has the lab sent anything through for me
    - results please
    - I got a text saying to ring about my blood test
    - what did my scan show
    - I handed in a urine sample on Monday, is there any news
    - can you tell me my cholesterol reading
    - has the hospital sent the report from my ultrasound
    - I'm waiting to hear about my swab
    - how long do the results take to come back
    - hello, I'd like to know if my tests were normal
    - did my biopsy come back
    - I'm ringing to see if my blood work is in
    - what was my sugar level on the last test
    - the nurse took blood last week and said to call
    - do you have the outcome of my ECG
    - test results
    - has anything come back from my screening
    - it's been nearly three weeks since the MRI and I'm getting a bit anxious not knowing what they found
    - my labs
    - the app says borderline next to my liver function and I don't know what that means
    - was the strep test positive
    - am I anaemic or not, they were checking my iron

vaccinations:
  name: vaccinations
  keywords: [vaccinations, vaccines, immunisations, immunizations, flu jab, flu shot, travel clinic]
  examples:
    - I want to book a vaccination
    - can I get a flu shot
    - I'm calling about a vaccine
    - my child needs their vaccinations
    - I'd like to get my flu jab
    - my baby is due her injections
    - do you do travel vaccines
    - hi, am I eligible for a booster
    - vaccinations
    - I'm going to India, what shots do I need
    - when is the flu clinic
    - I got a letter about the shingles vaccine
    - is my tetanus up to date
    - can I book my son in for his immunisations
    - I need a flu shot
    - has my child had the measles vaccine
    - hello, I want to be vaccinated
    - I need the second dose of my hepatitis jab
    - I'm pregnant and was told to get the whooping cough vaccine
    - do I need a yellow fever jab
    - is it too late for the flu vaccine
    - which immunisations is she missing
    - I want my winter booster
    - jabs for going on holiday
    - we're off to Kenya in about six weeks, all four of us, and the travel agent said we'd want protecting against typhoid and things
    - covid booster
    - she missed the HPV one when they did it at school
    - now I've turned sixty five can I have the pneumonia shot
    - my boy needs his shots before he starts kindergarten

registration:
  name: registering as a patient
  keywords: [registration, new patients, register, join the practice, patient enrollment, temporary resident]
  examples:
    - I want to register as a patient
    - how do I register with a doctor
    - can I join your practice
    - I'm calling to become a new patient
    - I'd like to register as a new patient
    - are you taking on new patients
    - we've just moved to the area and need a doctor's surgery
    - hi, how do I join the practice
    - registration
    - I want to add my newborn to your list
    - what do I need to bring to sign up
    - I'm switching from another clinic
    - hello, I filled in the form, am I on your books yet
    - I'm leaving the practice
    - can I sign my family up
    - I'm a student and need to register with a GP
    - do I live in your catchment area
    - new patient
    - my old physician retired and I'm looking for a new primary care provider
    - I'm staying with my sister for a couple of months, can you take me as a temporary patient
    - hello there, we arrived in the country in March and none of us has a family doctor yet and a neighbour said to try you
    - a letter came saying I've been removed from your list
    - can I join without proof of where I live
    - is there a waiting list to get in with your practice
    - my mother's come to live with us and I'd like her under the same surgery as me
    - new patient intake
    - we're emigrating so you can take us off your books
    - do I have to tell my last doctor that I've transferred to you
    - I haven't been in fifteen years, am I still registered

paperwork:
  name: sick notes, letters and records
  keywords: [sick note, fit note, doctor's note, medical records, letters, forms, medical certificate]
  examples:
    - can I get a sick note
    - I want a copy of my medical records
    - I need a letter from my doctor
    - I'm calling about my sick note
    - I need a sick note for work
    - can I get a copy of my medical records
    - my employer wants a letter from the doctor
    - hi, my fit note runs out tomorrow
    - I have an insurance form that needs signing
    - doctor's note
    - I need a medical certificate
    - my solicitor asked for my notes
    - the school needs something in writing about his absence
    - how much do you charge for a letter
    - hello, I'd like a printout of my history
    - can the doctor extend my time off work
    - I need proof that I was off ill
    - can you send my records to my insurer
    - is my letter ready to pick up
    - sick note
    - I need a report for my benefits claim
    - I'd like access to my notes online
    - I've been off eight days now and HR say they can't pay me unless they get something from you
    - the airline wants it in writing that I'm fit to fly
    - I dropped off my disability leave paperwork last Friday, has it been filled out
    - summer camp needs a health form signed by her pediatrician
    - where do I send the release so you can hand over my chart
    - can I be excused jury service on medical grounds, they've asked for evidence
    - medical records

referrals:
  name: referrals to a specialist
  keywords: [referrals, specialist, hospital referral, consultant, waiting list, medical secretary]
  examples:
    - I need a referral
    - where is my referral
    - I'm calling about my referral
    - my referral hasn't come through
    - I'm chasing a referral to the hospital
    - has my referral letter been sent
    - the doctor said she'd write to dermatology back in May and I've not heard a thing
    - referrals
    - can I be referred to a physiotherapist
    - the cardiologist's office won't schedule me until they get something from my primary
    - hi, so I rang the hospital like you told me to and they say they've no record of me ever being sent to them
    - how long is the wait to see the consultant
    - I'd rather be sent to a different hospital
    - my hip's got much worse while I've been on the list, can you ask them to hurry it up
    - I want to go private and they need my GP to refer me
    - medical secretary please
    - orthopaedics have bounced it back to you apparently
    - which specialist was I being sent to
    - we were told our son would be put forward for an autism assessment, did that go off
    - I'd like a second opinion from another surgeon
    - the code you gave me for choosing a hospital doesn't work
    - my referral has expired and I still need to see the allergist
    - it was meant to be an urgent two week one and it's been three
    - ear nose and throat discharged me by mistake and say you have to send me again
    - specialist referral
    - my optician says I need passing on to the eye hospital for cataracts
    - who do I chase about the pain clinic, you or them
    - could you fax the referral over to the neurologist
    - am I still in the queue for my gallbladder operation

home_visits:
  name: a home visit
  keywords: [home visit, house call, housebound, homebound, district nurse, visiting nurse]
  examples:
    - I need a home visit
    - can a doctor come to my house
    - I'm calling to request a home visit
    - do you do home visits
    - my mother can't get out of bed and I need a doctor to come to her
    - home visit
    - do your physicians make house calls
    - hello, it's about my husband, he's ninety one and he's off his legs and there's no way I can get him down the stairs and into a car
    - can somebody come out to the house
    - I'm housebound
    - what time is the doctor coming round today
    - the district nurse was due this morning and nobody's been
    - dad's too frail to travel to you any more
    - house call please
    - whoever's coming to see me will need to use the key safe by the back door
    - could a nurse pop in on my aunt at her flat
    - I haven't been able to leave home since my fall, so how do I get seen
    - is it too late in the day to ask for a visit at home
    - we're looking after grandma at home in her last weeks and would like the doctor to call in
    - he's bedridden, you'd have to come to us
    - how do I get my wife put down as homebound
    - will you come out as far as the farm
    - the visiting nurse, can she come twice a week
    - one of our residents needs adding to the doctor's round at the care home
    - I'm on oxygen and can't manage the trip, can I be examined here
    - district nurses
    - the doctor who came out yesterday said he'd call round again, is he on his way
    - she gets so distressed leaving the bungalow with her dementia, could she be seen where she is
    - who qualifies to be seen at home

blood_tests:
  name: having a blood test or giving a sample
  keywords: [blood tests, phlebotomy, blood draw, lab work, samples, specimens]
  examples:
    - I need a blood test
    - can I book a blood test
    - I'm calling to arrange blood work
    - where do I drop off a sample
    - I need to have some blood taken
    - phlebotomy
    - do I have to fast beforehand
    - the consultant's given me a form for bloods, can I get them done with you
    - where do I drop off a stool sample
    - hiya, the doctor wants my thyroid and my iron checked and said to sort out a time with whoever does the needles
    - blood draw
    - can I have a black coffee before my cholesterol test
    - is the lab taking walk-ins
    - I need one of those little pots for a wee sample
    - they couldn't find a vein last time so I've got to try again
    - apparently the tube clotted and it needs redoing
    - what's the latest I can hand in a specimen
    - I faint at needles, can I lie down when you take it
    - has the lab order been put in so I can go get drawn
    - book a blood test
    - do you take blood from children
    - should the urine be first thing in the morning
    - I'm supposed to get labs done a week before my visit
    - can I keep the sample in the fridge overnight
    - I've mislaid the request form with the stickers on
    - could I get my vitamin D level tested
    - how many hours without food for the glucose one
    - my kidney bloods are due to be repeated
    - is the phlebotomist in on Fridays

treatment_room:
  name: dressings and minor procedures
  keywords: [treatment room, dressings, wound care, stitches, ear syringing, minor surgery, minor procedures]
  examples:
    - I need my dressing changed
    - can I get my stitches removed
    - I want to have my ears syringed
    - my wound needs a new dressing
    - I need my stitches taken out
    - dressing change
    - do you still syringe ears
    - hello, I had an operation ten days ago and the ward said the clips have to come out at my own surgery
    - the bandage on my leg ulcer has soaked through
    - can you freeze off a verruca
    - wound care
    - suture removal
    - I've been putting the olive oil in for two weeks and I'm ready to have the wax flushed
    - could I get a skin tag snipped off
    - my B12 injection is due
    - the packing in my abscess has to be replaced every other day
    - do you do ingrown toenails there
    - treatment room
    - I'm after another steroid injection in my shoulder
    - the gauze has come away from my burn and it wants covering again
    - when's the next minor surgery list, I've a cyst to be cut out
    - the ER put staples in his scalp and said you'd remove them
    - my compression wraps have slipped down
    - I'm to have an ECG done, the one with the sticky pads
    - who does the wart treatment
    - my catheter's due for changing
    - will I be able to drive after having the mole removed
    - the strips on my cut are peeling and need redoing
    - ear irrigation

chronic_care:
  name: a long-term condition review
  keywords: [long-term conditions, chronic care, diabetes clinic, asthma review, annual review, blood pressure monitoring, warfarin clinic]
  examples:
    - I want to book my annual review
    - my asthma review is due
    - I'm calling about my diabetes check
    - can I book a blood pressure review
    - I've had a letter saying my asthma review is due
    - diabetes clinic
    - I've got a week of home blood pressure readings to give you
    - hi, I was told last month I'm type two and somebody was going to go through how to manage it all with me
    - can I speak to the diabetic nurse
    - COPD review
    - my sugars have been creeping up every morning lately
    - it's time for my yearly foot check
    - warfarin clinic
    - I need my INR done
    - could someone go over my inhaler technique
    - my peak flow's been dropping, should we update my action plan
    - who's my chronic care manager
    - you see me once a year about my heart failure and it's come round again
    - when's my next breathing test, the one where you blow in the tube
    - I'm bringing back the twenty four hour blood pressure monitor
    - do I really need the annual review if my epilepsy is stable
    - I'm struggling to get the hang of this glucose sensor
    - hypertension follow-up
    - my care plan for my kidney disease needs going over
    - you call me in every birthday month for all my conditions
    - is there a course for people living with diabetes
    - the respiratory nurse wanted to know how I've been getting on
    - what should my blood pressure target be now I'm being monitored
    - I'm on the arthritis register and haven't been reviewed in two years

maternity:
  name: pregnancy and new baby care
  keywords: [maternity, midwife, pregnancy, antenatal, prenatal, postnatal, health visitor]
  examples:
    - I want to see the midwife
    - I'm calling about my pregnancy
    - can I book a prenatal appointment
    - my baby's six week check is due
    - I've just found out I'm pregnant
    - midwife
    - there were two lines on the test this morning and I've no idea what happens next
    - how do I start prenatal care
    - hello, I had my little boy five weeks ago and I think we're both meant to have a check about now
    - when do I get my twelve week scan
    - antenatal clinic
    - I'm having trouble getting the baby to latch
    - can I talk to the health visitor
    - we're expecting in October and haven't seen anyone yet
    - do you run birth classes
    - I'm twenty eight weeks and my ankles are puffing up
    - postpartum visit
    - where can I get my newborn weighed
    - we're going to start trying for a baby, should I be on folic acid
    - who do I talk to about having a home birth
    - I've left my maternity notes with the midwife and need to reach her
    - the morning sickness is getting me down
    - is there an OB at your office
    - can you work out my due date
    - nobody's been in touch about the heel prick
    - I'd like to switch which hospital I deliver at
    - is there a breastfeeding support group
    - I'm in my second trimester, what foods should I be avoiding
    - she's nine days old and still not back to her birth weight

sexual_health:
  name: contraception and sexual health
  keywords: [sexual health, contraception, birth control, family planning, STI testing, STD testing, coil fitting]
  examples:
    - I want to get birth control
    - can I get an STI test
    - I'm calling about contraception
    - I need the morning after pill
    - I'd like to talk about going on the pill
    - birth control
    - do you fit coils
    - the condom split last night
    - um, it's a bit awkward, somebody I was seeing has messaged to say they've got chlamydia and I should get checked
    - my implant's been in three years and needs swapping
    - STD testing
    - can I get the morning after pill from you
    - family planning
    - we've had all the kids we want and I'm thinking about a vasectomy
    - I want my IUD out
    - is an HIV test confidential
    - my contraceptive injection is due next week
    - what are my options if I don't want hormones and don't want to get pregnant
    - sexual health clinic
    - I've got a new partner and we both want the all clear first
    - how do I get started on PrEP
    - I can't feel the threads any more
    - do you give out free condoms
    - I missed two pills, am I still protected
    - I think I might have caught something from unprotected sex
    - I'm sixteen, can I get contraception without my parents knowing
    - who can I talk to about ending a pregnancy
    - I'm worried it's herpes
    - can I ask about having my tubes tied

mental_health:
  name: mental health support
  keywords: [mental health, counselling, counseling, behavioral health, anxiety, depression, therapy]
  examples:
    - I need help with my mental health
    - can I see a counsellor
    - I'm calling about my anxiety
    - my mental health isn't good
    - I've been feeling really low for months
    - counselling
    - I keep having panic attacks
    - is there a therapist at the practice
    - hi, I don't really know how to say this, I'm just not coping, I cry all the time and I can't face anybody
    - behavioral health
    - my teenager has stopped leaving her room and I'm worried about her state of mind
    - can I get some help with anxiety
    - my mind races all night and I dread every day
    - mental health nurse
    - do you offer CBT
    - since my wife passed I can't see the point in much, is there someone I could talk to
    - I think I'm depressed
    - work stress has completely burnt me out
    - how do I get talking therapy
    - my moods swing so much it's frightening my family
    - I keep getting flashbacks to the accident
    - my son's been hurting himself
    - I need a word with my counselor
    - the checking and the hand washing have taken over my life
    - I think I may have an eating disorder
    - is there a support group for people with depression
    - my brother's hearing voices again
    - I feel on edge constantly and I don't know why
    - emotional wellbeing support

screening:
  name: health screening
  keywords: [screening, smear test, pap smear, mammogram, bowel screening, cancer screening, health check]
  examples:
    - I want to book a smear test
    - can I book a mammogram
    - I'm calling about my screening invitation
    - my cervical screening is due
    - I'm due a smear
    - pap test
    - a letter's come inviting me for cervical screening
    - how do I get a mammogram
    - hello, I turned fifty in the spring and all my friends have had that bowel kit through the post but I never got one
    - am I old enough for the free health check
    - breast screening
    - my dad had prostate cancer, should I be screened
    - can I still have my smear if I'm on my period
    - I've spoiled the poo test kit and need another
    - when should I have my first routine colonoscopy
    - I want to opt out of the screening invitations
    - it's been over five years since my last pap
    - what's this aneurysm scan men get at sixty five
    - over forties health check
    - I missed the breast van when it was in town
    - do I need smears after a hysterectomy
    - I used to smoke and I've been invited for a lung check
    - is there a self swab instead of the speculum
    - nothing's wrong, I'd just like to be checked for the cancers that run in my family
    - how often are women supposed to be called for it, the cervical one
    - do you offer bone density screening
    - colon cancer screening
    - I'm seventy three and the invitations have stopped, can I still be screened
    - what does the midlife heart risk check involve

nurse_advice:
  name: advice from a nurse
  keywords: [nurse advice, advice line, triage, nurse line, medical advice, self care]
  examples:
    - I want to speak to a nurse
    - can I get some medical advice
    - I'm calling for advice about my symptoms
    - could a nurse call me back
    - I just want some advice, I don't think I need to come in
    - nurse line
    - how long is chickenpox catching for
    - is it safe to take ibuprofen and paracetamol together
    - hi, my toddler bumped his head on the table, he seems fine and he's playing, I just want to know what to watch for
    - triage nurse
    - should I go to urgent care or can this wait
    - what can I do at home for a cold
    - I've pulled a tick off my leg, do I need to do anything
    - ice or heat for a twisted ankle
    - how high does a temperature have to be before I worry
    - a quick medical question
    - I've been around someone with measles, what should I do
    - what's the best thing to put on sunburn
    - she's swallowed a small bead, will it just pass
    - can a nurse tell me if this is normal after a wasp sting
    - how do I keep fluids down with a stomach bug
    - is there anything over the counter for hay fever
    - health advice
    - I've tested positive for covid, do I have to stay away from people
    - how do you get rid of head lice
    - I don't want to waste the doctor's time, can I run something past a nurse
    - how much children's fever syrup can a four year old have
    - what's the right way to stop a nosebleed
    - is this something a pharmacist could deal with, it's only a cold sore

lifestyle:
  name: help with smoking, weight or drinking
  keywords: [stop smoking, smoking cessation, weight management, dietitian, alcohol support, health coach, healthy living]
  examples:
    - I want to stop smoking
    - can you help me lose weight
    - I need help cutting down on drinking
    - how do I quit smoking
    - I want to give up smoking
    - weight management
    - is there a dietitian I could see
    - I'm getting through a bottle of wine a night and I'd like to cut down
    - hello, I've tried every diet going and it all goes back on, and I saw a poster in the waiting room about a twelve week programme
    - smoking cessation
    - can you help me get off the vapes
    - do I qualify for the weight loss injections
    - my grandkids keep on at me about the cigarettes and I'm finally ready
    - health coach
    - do you do the scheme where you get cheap gym sessions
    - I need to lose three stone before they'll operate
    - I'd like help eating better
    - where can I get support with my drinking
    - I quit for six months and I've started lighting up again
    - are nicotine patches free if I join the group
    - my son's overweight, is there a program for families
    - nutrition counseling
    - I want to get more active but don't know where to begin
    - is there a drug and alcohol worker
    - my BMI is thirty six and I want to do something about it
    - when's the next weigh in
    - I'm on twenty a day and can't stop by myself
    - I'd like to get clean, I've been using for a couple of years
    - do you run a walking group

billing:
  name: a bill or payment
  keywords: [billing, patient accounts, pay a bill, fees, copay, invoice, payment plan]
  examples:
    - I want to pay my bill
    - I'm calling about my bill
    - my bill isn't right
    - can I make a payment
    - I've had a bill from you that I don't understand
    - billing office
    - can I pay my balance over the phone
    - you took my copay twice
    - yes hi, I came in for one ten minute visit in January and now there's a statement here for four hundred dollars
    - what does a consultation cost if I'm paying myself
    - could I spread it over a few months
    - I need an itemized statement
    - why have I been charged a no show fee
    - a collection agency is writing to me about a visit I already paid for
    - patient accounts
    - I overpaid and I'd like the difference back
    - do you have a sliding scale for low incomes
    - how much do I owe
    - who do I make the check out to
    - can I get a receipt for my health savings account
    - there's a lab charge on here for a day I wasn't even there
    - I've lost my job and can't afford what's outstanding
    - your private fees, is there a price list
    - did my payment go through
    - settle an invoice
    - I'm visiting from abroad, will I be charged to be seen
    - the card you have on file for me has expired
    - what's this facility fee
    - I keep getting overdue notices addressed to my child

insurance:
  name: health insurance
  keywords: [insurance, coverage, prior authorization, in network, health plan, claims, private medical insurance]
  examples:
    - I'm calling about my health insurance
    - is this covered by my insurance
    - I need to update my insurance
    - what insurance do you accept
    - do you take my insurance
    - prior authorization
    - are your doctors in network
    - I've changed jobs and I'm on a different health plan now
    - hello, my insurer's turned down the claim and they say it's because your office put the wrong code on it
    - is a physical covered under my policy
    - insurance verification
    - the MRI needs approving by my plan before they'll do it
    - do you accept Medicare
    - I need to give you my new member number
    - can you resubmit the claim
    - I have two policies and you sent it to the wrong one first
    - will you deal with my private medical insurer directly
    - my Medicaid has just been renewed
    - has the pre-approval come through
    - they denied it as not medically necessary and I want to appeal
    - which plans do you work with
    - this should go through workers' comp
    - the explanation of benefits says you never filed
    - does it count toward my deductible
    - my coverage lapses at the end of the month, what happens then
    - my plan has the wrong doctor listed as my primary
    - health cover question
    - I've got an authorisation code from my insurers to pass on
    - can you check whether my baby's showing on our policy

professionals:
  name: a call from another care provider
  keywords: [healthcare professionals, provider line, doctor to doctor, hospital calling, pharmacist calling, clinician line]
  examples:
    - I'm calling from the hospital about a patient
    - this is the pharmacy calling about a patient
    - I'm a doctor calling about your patient
    - we need to discuss a mutual patient
    - I'm a pharmacist with a query on a script one of your doctors wrote
    - provider line
    - this is the discharge team at the hospital about one of your patients
    - I'm a paramedic on scene and need the duty doctor
    - good afternoon, I'm a registrar in cardiology, we've admitted a lady of yours and I'm after her background and her current medication
    - doctor to doctor
    - it's the lab with a critical value to report
    - calling from social services regarding a family on your list
    - healthcare professional
    - we have a mutual patient and our physician would like a word
    - hospice nurse here, I need to discuss a syringe driver with the GP
    - radiology ringing with an unexpected finding for the ordering provider
    - I'm with the home health agency and we need orders signed
    - this is another surgery, one of yours has turned up with us
    - coroner's office for the doctor who last attended
    - I'm a dentist and want to check a patient's anticoagulants before an extraction
    - is there a bypass number for clinicians
    - I'm the community psychiatric nurse with an update on a client
    - ward sister speaking, we're sending him home today and need to hand over
    - public health here about a notifiable case
    - I'm an occupational therapist and have concerns about someone I assessed
    - the emergency department needs an allergy history for a patient of yours
    - peer to peer call
    - I'm the safeguarding nurse, it's about a case conference
    - it's the out of hours service passing on a patient from last night

dental:
  name: teeth and dental care
  keywords: [dental, dentist, toothache, teeth, hygienist, dentures]
  examples:
    - I need to see a dentist
    - can I book a dental check-up
    - my tooth hurts
    - I'm calling about my teeth
    - I've got terrible toothache
    - dentist
    - my filling's fallen out
    - do you have a dentist in the building
    - hi, I bit into a crust last night and half a back tooth came away and it's catching my tongue
    - I'm due a scale and polish
    - my gums bleed whenever I brush
    - dental cleaning
    - my dentures have cracked
    - a wisdom tooth is coming through sideways
    - where can I find a dentist who's taking people on
    - the crown's come loose
    - my daughter's chipped her front tooth
    - I think I need a root canal
    - can I see the hygienist
    - cold drinks send a shock through one of my molars
    - a wire's sticking out of his braces
    - do you pull teeth
    - teeth whitening
    - there's an abscess on my gum
    - I grind my teeth and need a night guard
    - when should a toddler first have her teeth looked at
    - the socket's still throbbing from my extraction
    - I'm pretty sure I have a cavity
    - do you do dental implants
