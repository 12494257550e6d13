# A school's office. Put in your own extensions, and delete the services that you lack.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com   # without a phone system, callers hear where they would go
  # user: 700
  # password_env: SIP_PASSWORD

operator: 100

# hours:
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:00}

# `like:` names topics of the library, which `callsteer topics school` lists. Add `examples:` of your own for
# whatever your callers say differently.
services:
  attendance:
    extension: 201
    name: attendance
    like: [school/absence, school/late_arrival, school/leave_request]
  pickup:
    extension: 202
    like: school/pickup
  admissions:
    extension: 203
    name: joining or leaving the school
    like: [school/admissions, school/leaving]
  finance:
    extension: 204
    name: fees, meals or trips
    like: [school/fees, school/meals, school/trips]
  transport:
    extension: 205
    like: school/transport
  teachers:
    extension: 206
    like: school/teacher
  pastoral:
    extension: 207
    name: behaviour and wellbeing
    like: [school/behaviour, school/bullying, school/counselling]
  safeguarding:
    extension: 208
    like: school/safeguarding
  special_needs:
    extension: 209
    like: school/special_needs
  nurse:
    extension: 210
    like: school/nurse
  clubs:
    extension: 211
    name: clubs and after school care
    like: [school/childcare, school/activities]
  exams:
    extension: 212
    name: exams and records
    like: [school/exams, school/records]
