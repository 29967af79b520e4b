# Prices, fees and tax.
price.tax_included:
  when: (add|apply|charge|calculate|compute|show|work out|handle|break out|need|put) .. (vat|gst|tax) + prices?|amounts?|fees?|rates?|receipts?|invoices?|checkout|products?
  unless: income tax|payroll|withhold*|(tax|vat) (ids?|numbers?|year|forms?)
  speaks: inclusive|exclusive|includ*|exclud*|incl?|excl?|ex (vat|gst|tax)|net|gross|on top|(before|pre|after|plus) (vat|gst|tax)|already (has|have|contains?)|back out|subtotal|sales tax
  type: terminology
  wrong: 0.4
  cost: high
  ask: Do the stored {prices|amounts|fees|rates} already include {tax|VAT|GST}, or is it added on top?
  readings:
    Added on top: Stored prices exclude tax, which is added to them.
    Already included: Stored prices include tax, so the total stays the same and the tax is split out.
  pairs:
    - [
        "we just got vat registered, show 20% vat on the receipts. prices come from the products table",
        "we just got vat registered, show 20% vat on the receipts. the prices we store already include it",
      ]
    - [
        "Calculate GST for each booking from the room rates, for our Australian properties only.",
        "Calculate GST for each booking on top of the room rates, for our Australian properties only.",
      ]
    - [
        "need a tax line at checkout for the dutch store, 21%, using the price field on each variant",
        "need a tax line at checkout for the dutch store, 21%, the price field on each variant is net",
      ]
  unrelated: ["add the vat number to the footer of our invoices"]
address.which:
  when: (tax|vat|gst|rates?|revenue|sales|orders|currency|restrict*|block*) .. (by|on|per|for|from) (the |their |each )?(customers? |buyers? |users? )?(country|state|region|province|location|address|zip|postcode)|(customers?|buyers?) (country|state|region|province|location|address) + tax|vat|gst|billing|shipping|orders?|checkout
  speaks: (by|use|using|from|on|their|the|go with) (billing|shipping|delivery|ship to|bill to|ip|card) (\w+ )?(country|state|region|province|address|zip|postcode)|geo ?ip|ship* to|destination|origin
  type: target
  wrong: 0.45
  cost: medium
  ask: Which address gives the {location|country|state|region|province}, the shipping one or the billing one?
  readings:
    The shipping address: The location is taken from the shipping address.
    The billing address: The location is taken from the billing address.
  pairs:
    - [
        "pick the tax rate based on the customer's state, the rates are in a json file already",
        "pick the tax rate based on the customer's state, taken from the shipping address on the order",
      ]
    - [
        "Break down last quarter's orders by country for the board. Many of them are gifts sent abroad.",
        "Break down last quarter's orders by country for the board, using the billing address on each.",
      ]
    - [
        "block checkout for wine depending on the buyer's province, list of allowed ones is in config",
        "block checkout for wine depending on the buyer's province, meaning the one we ship to",
      ]
  unrelated: ["the customer address form at checkout needs more padding"]
price.which_field:
  when: (list|retail|base|regular|sale|member|wholesale|trade|cost|net|gross|msrp|promo) price .. (list|retail|base|regular|sale|member|wholesale|trade|cost|net|gross|promo) price|(several|three|two|multiple|different) price (fields|columns|lists) + (the|by|on|a) price|prices
  speaks: (use|using|send|show|by|with|on|from|take) (the )?(list|retail|base|regular|sale|member|wholesale|trade|cost|net|gross|promo|lowest|effective) price (when|if|only|there|here|for|and fall|otherwise)|fall* back|otherwise|whichever|lowest|actually pa*|only|never
  type: target
  wrong: 0.5
  cost: medium
  ask: Which of the prices should the {feature|feed|filter|export|report|label|sort} use?
  readings:
    The regular price: The regular list price is used.
    What a shopper pays now: The sale price is used when there is one, and the regular price otherwise.
    The member or trade price: The price for members or trade customers is used.
  pairs:
    - [
        "items have a retail_price and a promo_price. print the price on the shelf labels, zebra printer",
        "items have a retail_price and a promo_price. print the price on shelf labels, promo if set, otherwise retail",
      ]
    - [
        "Add a filter by price to the catalog. Each variant stores base price, sale price and trade price.",
        "Add a filter by price to the catalog. Variants store base price and sale price, go by the lowest.",
      ]
    - [
        "put the price in the google shopping export, we have three price columns since the wholesale launch",
        "put the price in the google shopping export, we have three price columns but only retail goes out",
      ]
  unrelated: ["add comments explaining how list price and sale price differ in the price model"]
fee.charge_basis:
  when: (add|charge|apply|need|introduce|put) .. (handling|booking|service|packing|wrap*|cleaning|convenience|processing|delivery|shipping|setup|pet|resort|oversize) (fee|charge|surcharge) + \d+
  unless: percent
  speaks: (per|each|every|a|an) (\w+ )?(order|item|ticket|unit|night|stay|booking|person|guest|seat|parcel|package|shipment|line|transaction|box)(?! (fee|charge|surcharge))|once|flat|one off|one time|regardless
  type: scope
  wrong: 0.4
  cost: medium
  ask: Is the {fee|surcharge|charge} charged once for the whole {order|booking|stay}, or for each {item|ticket|night|guest} in it?
  readings:
    Once: The fee is charged once, however much is bought.
    For each unit: The fee is multiplied by the number of units bought.
  pairs:
    - [
        "add a $2 booking fee to ticket checkout and show it as its own row in the summary",
        "add a $2 booking fee per ticket at checkout and show it as its own row in the summary",
      ]
    - [
        "Charge a pet fee of 25 when the dog box is ticked on the cottage reservation form.",
        "Charge a pet fee of 25, once for the whole stay, when the dog box is ticked.",
      ]
    - [
        "we need a 3.50 gift wrap charge in the basket, people tend to buy five or six things in december",
        "we need a 3.50 gift wrap charge in the basket, applied to every item that gets wrapped",
      ]
  unrelated: ["add a tooltip explaining the service fee, max 2 lines"]
tier.shared_boundary:
  when: \d+ (to |and )?(?<edge>\d+) (\w+ ){1,8}\k<edge> (to |and )?(\d+|plus|up|or more|is|gets?) + tiers?|bands?|brackets?|pric*|rates?|discounts?|grades?|ages?|groups?|levels?|shipping|postage|fees?|each|buckets?
  speaks: inclusiv*|exclusiv*|exactly|boundar*|(lower|upper) (bound|end|limit)|half open|(belongs?|goes|falls?|counts?) (to|in|into|as) the|(higher|lower|cheaper|next) (tier|band|bracket|group|one)
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: The ranges share their ends, so which {tier|band|bracket|group|level} gets a value exactly on a boundary?
  readings:
    The higher range: A value on a boundary belongs to the range that starts there.
    The lower range: A value on a boundary belongs to the range that ends there.
  pairs:
    - [
        "postage bands for the shop: 0-2 kg costs 4 euro, 2-5 kg costs 7, 5-20 kg costs 12",
        "postage bands: 0-2 kg costs 4 euro, 2-5 kg costs 7, 5-20 kg costs 12, upper end inclusive",
      ]
    - [
        "Set ticket prices by age: 0 to 12 free, 12 to 18 half, 18 to 65 full. It is for the museum kiosk.",
        "Set ticket prices by age: 0 to 12 free, 12 to 18 half. Someone who is exactly 12 pays half.",
      ]
    - [
        "loyalty levels go 0-500 bronze, 500-2000 silver, 2000-9999 gold, show the right badge on the profile",
        "loyalty levels go 0-500 bronze, 500-2000 silver, 2000-9999 gold, a boundary score gets the higher one",
      ]
  unrelated: ["rename the pricing tiers to starter, team and business on the 3 landing pages"]
price.bulk_rounding:
  when: (raise|increase|bump|lower|reduce|cut|mark ?up|mark ?down|adjust|uplift|convert) .. prices?|prices? .. (up|down) (by )?\d+ + percent|exchange rate|inflation|euros?|pounds|dollars
  speaks: round*|nearest|99|95|cents?|penny|pence|decimals?|whole|ending*|charm|ceil*|floor*
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: How should the new {prices|rates|fees} be rounded?
  readings:
    To the cent: New prices are rounded to the nearest cent.
    To end in .99: New prices are rounded so that they end in .99.
    To a whole amount: New prices are rounded to a whole unit of currency.
  pairs:
    - [
        "write a script to raise all prices by 7% on the first, about 4000 products in the catalogue",
        "write a script to raise all prices by 7% on the first and make each one end in .99",
      ]
    - [
        "Convert the menu prices to euros at the fixed exchange rate for the new Dublin branch.",
        "Convert the menu prices to euros at the fixed exchange rate, rounded to a whole euro.",
      ]
    - [
        "mark down winter coat prices 30% with a rake task, the category slug is outerwear",
        "mark down winter coat prices 30% with a rake task, to the nearest cent is fine",
      ]
  unrelated: ["increase the font size of prices by 10 percent on the product cards"]
discount.tax_order:
  when: discounts?|coupons?|vouchers?|promo*|rebates?|store credit + tax|taxes|vat|gst|hst + appl*|add*|calculat*|comput*|totals?|work* out|subtract*|takes?
  speaks: (before|after|pre|post) (\w+ ){0,2}(tax*|vat|gst|hst|discount*|coupons?|vouchers?)|then|first|last|(discounted|reduced|full|original|undiscounted) (price|amount|subtotal|total)|taxable|net of
  type: ordering_atomicity
  wrong: 0.35
  cost: high
  ask: Does the {discount|coupon|voucher|credit|rebate} come off before or after {tax|VAT|GST} is worked out?
  readings:
    Before tax: The discount comes off first, and tax is charged on the reduced amount.
    After tax: Tax is charged on the full amount, and the discount comes off the total.
  pairs:
    - [
        "the order total needs to handle the coupon and sales tax, right now it just sums the lines",
        "the order total needs to subtract the coupon and charge sales tax on the discounted amount",
      ]
    - [
        "Add a voucher line to our invoices. They already show VAT at 21% and go out as PDFs.",
        "Add a voucher line to our invoices. It comes off after VAT, like a payment would.",
      ]
    - [
        "calculate the bill in the cafe pos with gst and the loyalty discount, kotlin, see BillBuilder",
        "calculate the bill in the cafe pos, loyalty discount first and then gst on the rest",
      ]
  unrelated: ["add a french label for the tax and discount rows on the receipt"]
