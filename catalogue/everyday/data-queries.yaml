# Ad hoc queries and first looks at a data set.
bought_together.window:
  when: (customers|users|people|shoppers|members|accounts) (who|that) (have )?(bought|purchased|ordered) (both |\w+ ){1,4}and|(bought|purchased|ordered) both|co ?purchas*
  speaks: (same|one|single|separate|different|any) (order|basket|cart|transaction|visit|receipt)s?|ever|at any (time|point)|together|either|at least one|within \d+|across
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Must the {customers|users|shoppers|members|people} have bought them in the same order, at any time, or just one of them?
  readings:
    All, at any time: They bought every one of the products, in any of their orders.
    All in one order: They bought all the products in a single order.
    Any one of them: They bought at least one of the products.
  pairs:
    - [
        "list the customers who bought the tent and the sleeping bag, we want to pitch them the stove",
        "list the customers who bought the tent and the sleeping bag, even if in separate orders",
      ]
    - [
        "How many people ordered both coffee and a pastry last month? The till data is in Postgres.",
        "How many people ordered both coffee and a pastry on the same receipt last month?",
      ]
    - [
        "sql for users who purchased course A and course B, it's for an email segment",
        "sql for users who purchased course A and course B, either one is enough for this segment",
      ]
  unrelated: ["we bought both domains, point them at the same site"]
lapsed_list.never_active:
  when: (customers|users|members|clients|accounts|donors|products|patients|students) (who|that|which|with) (havent|have not|hasnt|didnt|did not|no) (\w+ ){1,3}(in|for|since) + query|sql|list|find|pull|report|export|show|which|count
  speaks: never|at least (one|once)|previous*|used to|before that|(had|have|has) (\w+ )?before|ever|brand new|new (signups|accounts|ones)|left join
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: Should {records|customers|users|members|clients|products|patients} with no activity at all, ever, be on the list too?
  readings:
    No, only lapsed ones: The list has only those who were active once and then stopped.
    Yes, include them: The list also has those who have never been active.
  pairs:
    - [
        "query for customers who haven't ordered in six months, we're going to send them a voucher",
        "query for customers who haven't ordered in six months but did at least once before that",
      ]
    - [
        "Find the products with no sales since January so that we can clear out the catalogue.",
        "Find the products with no sales since January, along with any that have never sold.",
      ]
    - [
        "export users that didn't log in for 90 days, it's for the licence review",
        "export users that didn't log in for 90 days, last_login null means never and those count too",
      ]
  unrelated: ["show a banner to users who have no avatar in their profile"]
top_rows.overall_or_each:
  when: (top|best|biggest|highest|worst|bottom) (\d+|three|five|ten) (\w+ ){1,3}(by|across|and) (their |the |all |our )?(regions?|countr*|categor*|stores?|departments?|months?|teams?|states?|cit(y|ies)|channels?|branch*)
  speaks: overall|(in|for|within|from) (each|every)|per|partition*|(one|single) (list|ranking)|in total|company wide|combined|separate*
  type: scope
  wrong: 0.4
  cost: medium
  ask: Do you want the top {number} within each {group|region|country|category|store|department|month|team}, or one list overall?
  readings:
    Within each group: Every group gets its own ranking.
    One list overall: There is a single ranking, with each row's group shown beside it.
  pairs:
    - [
        "get the top 5 products by region for the quarterly review, ranked on revenue",
        "get the top 5 products by region, five for each one, ranked on revenue",
      ]
    - [
        "Show the highest 10 earners across departments from the payroll table.",
        "Show the highest 10 earners across departments as a single list from the payroll table.",
      ]
    - [
        "need the worst 3 suppliers by category on late deliveries, sql server",
        "need the worst 3 suppliers by category on late deliveries, ranked within each category",
      ]
  unrelated: ["add a 5 pixel top margin to the region picker"]
matching_orders.amount_counted:
  when: (orders|invoices|baskets|bookings|deals|carts) (that |which )?(contain*|includ*|with at least one|involving) + revenue|sum|total|value|spend|sales + query|sql|report|how much|what|calculat*|comput*|work out
  unless: includ* (tax|vat|shipping)
  speaks: (whole|entire|full) (order|invoice|basket|booking|deal|cart)s?|(only|just) (the |those |that )?(\w+ )?(lines?|items?|products?|part)|line (level|totals?|amounts?)|everything (else )?(in|on)|other (items|lines)
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should the total cover the whole of each matching {order|invoice|basket|booking|deal}, or only the lines that match?
  readings:
    The whole order: The full value of every order with a matching line is counted.
    Only the matching lines: Only the value of the matching lines is counted.
  pairs:
    - [
        "how much revenue came from orders containing the new blender since launch?",
        "how much revenue came from orders containing the new blender? whole order, accessories and all",
      ]
    - [
        "Write a query for the total of invoices that include consulting work, by client.",
        "Write a query for the total of invoices that include consulting work, summing only those lines.",
      ]
    - [
        "calculate sales for baskets with at least one organic item, last 4 weeks",
        "calculate sales for baskets with at least one organic item, counting everything in the basket",
      ]
  unrelated: ["email a receipt for orders that include a gift card"]
join.conflicting_values:
  when: merg*|join*|combin*|consolidat* + both (\w+ ){0,2}(have|has|contain|include|carry)|(in|on) both (tables|files|sheets|sources|lists)|overlapping (columns|fields)|conflicting values + columns?|fields?|dataframes?|tables|csvs?|sheets|spreadsheets|lists
  unless: branch*|git|config*
  speaks: wins?|prefer*|priorit*|precedence|coalesce|combine first|suffix*|keep both|side by side|newe(r|st)|most recent*|(take|use|keep|trust) (the )?(\w+ )?(value|version|one|copy)s?|overwrit*|fill* .. (blanks|gaps)
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: When both {sources|tables|files|sheets|dataframes|lists} have a value for the same field, which one should the result hold?
  readings:
    Both, side by side: Both values are kept, in separate columns.
    The first source's: The first source's value is kept and the second only fills blanks.
    The second source's: The second source's value replaces the first wherever it has one.
  pairs:
    - [
        "merge the two member sheets on member number, both have phone and address columns",
        "merge the two member sheets on member number, both have phone and address and the 2024 one wins",
      ]
    - [
        "Join the vendor feed to our product dataframe by EAN. Weight and colour are in both sources.",
        "Join the vendor feed to our product dataframe by EAN. For fields in both sources, theirs only fills our blanks.",
      ]
    - [
        "combine the clinic and lab tables on patient id, they have a few overlapping columns",
        "combine the clinic and lab tables on patient id, suffix the overlapping columns so i can compare",
      ]
  unrelated: ["both tables have the same CSS class, give the second its own"]
missing_data.drop_or_fill:
  when: (handle|deal with|take care of|sort out|do something (about|with)|fix|address|treat|clean up) (the |any |all )?(missing (values|data|entries)|nulls|na ?ns|nas|blanks|empty cells) + dataset|dataframe|df|csv|columns?|features?|model|train*|regression|survey|analysis|spreadsheet
  unless: time ?series|hourly|sensors?
  speaks: drop*|remov*|delet*|discard*|fill*|imput*|median|mean|mode|interpolat*|replac*|zeros?|indicator|as (their |its )?own|leave|natively|mice|knn
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: Should {rows|records|respondents|patients|customers} with missing values be dropped, filled with estimates or kept and marked?
  readings:
    Filled with estimates: Missing values are replaced with a typical value for their column.
    Dropped: Rows with missing values are removed.
    Kept and marked: Missing values stay missing and are marked as such.
  pairs:
    - [
        "handle the missing values in the loan dataset before we fit anything, income has quite a few",
        "handle the missing values in the loan dataset with the column median before we fit anything",
      ]
    - [
        "Deal with the NAs in the patient data so the regression will run, it's in analysis.R.",
        "Deal with missing values in the patient data by dropping those rows, so the regression will run.",
      ]
    - [
        "sort out the blanks in the product csv, mostly in brand and weight",
        "sort out the blanks in the product csv, leave them null and add an indicator column",
      ]
  unrelated: ["count the missing values in each column of the dataframe"]
cleaning.extent:
  when: (clean|cleanse|tidy|scrub)( up)? (the |this |these |my |our |that )(\w+ ){0,2}(data|dataset|csv|spreadsheet|dataframe|excel file|export)|data clean*
  unless: old|older|expired|test data|temp*|disk|cache|code|module|function
  speaks: trim*|strip*|whitespace|dedup*|duplicat*|drop*|remov*|renam*|pars*|convert*|standardi*|lower ?cas*|fill*|imput*|outliers?|types|formats?|formatting|keep (all|every)|(only|just) (fix*|report*|list*)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should cleaning the {data|dataset|CSV|spreadsheet|dataframe|export} only fix formats, or also drop and change doubtful rows?
  readings:
    Also fix doubtful rows: Duplicates, impossible values and incomplete rows are dropped or corrected too.
    Only fix formats: Types, spacing and spelling are made consistent and every row is kept.
    List the problems first: Problems are reported and nothing is changed yet.
  pairs:
    - [
        "clean up this customer spreadsheet, it's a mess after years of people editing it",
        "clean up this customer spreadsheet, just fix dates and stray spaces and keep every row",
      ]
    - [
        "Can you clean the sales data in raw/ so that it's ready for analysis?",
        "Can you clean the sales data in raw/ by dropping repeated orders and negative quantities?",
      ]
    - [
        "write a data cleaning script for the field survey export, R or python whichever",
        "write a data cleaning script for the field survey export that only lists what looks wrong",
      ]
  unrelated: ["clean up the old test data in the staging bucket"]
chart.long_tail:
  when: pie|donut|bar (chart|plot|graph)|stacked|line (chart|per|for each)|legend + (\d\d+|hundreds of|dozens of|lots of|loads of|too many) (different |distinct )?(categories|countries|products|brands|vendors|merchants|suppliers|tags|species|series|customers|sources)
  speaks: top (\d+|five|ten)|(as|into|an|under) other|the rest|(show|keep|plot) (them )?all|all of them|every (single )?one|(biggest|largest) (\d+|few|five|ten)|(under|below) \d+|scroll*|lump*
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Should the chart show all the {categories|countries|products|brands|vendors|merchants|sources}, or only the largest with the rest grouped?
  readings:
    All of them: Every category is drawn.
    Largest plus Other: The largest few are drawn and the rest are grouped as Other.
    Largest only: The largest few are drawn and the rest are left out.
  pairs:
    - [
        "make a pie chart of spend by merchant from my card export, there are about 140 merchants",
        "make a pie chart of spend for my 140 merchants, top 8 and lump everything else together",
      ]
    - [
        "Stacked area of weekly traffic by referrer, please. We get visits from hundreds of sources.",
        "Stacked area of weekly traffic from our hundreds of sources, with anything under 2% as Other.",
      ]
    - [
        "bar chart of exports by destination for the report, the data covers 90 countries",
        "bar chart of exports for the 90 countries, show them all even if it gets tall",
      ]
  unrelated: ["move the pie chart's legend below it"]
