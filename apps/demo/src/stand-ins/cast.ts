// The business, its goods and its customers are all made up.

export const BUSINESS = {
  name: "Larkspur Lane Coffee Roasters",
  email: "hello@larkspur.example.com",
  url: "https://larkspur.example.com",
  statementDescriptor: "LARKSPUR LANE COFFEE",
};

export type Good = { name: string; description: string; cents: number; lookupKey: string };

function good(lookupKey: string, name: string, cents: number, description: string): Good {
  return { name, description, cents, lookupKey };
}

export const CLUBS = [
  good("club_solo", "Coffee Club Solo", 1900, "One 12 oz bag of the roaster's pick, every month"),
  good("club_duo", "Coffee Club Duo", 3400, "Two 12 oz bags of the roaster's pick, every month"),
];

export const OFFICE_PLAN = good("office", "Office Supply", 7800, "A 5 lb bag of House Blend, every month");

export const GOODS = [
  good("house_blend", "House Blend 12 oz", 1700, "Cocoa, hazelnut and brown sugar"),
  good("guji", "Ethiopia Guji 12 oz", 2200, "Washed; peach, jasmine and black tea"),
  good("huila_decaf", "Colombia Huila Decaf 12 oz", 1850, "Sugarcane process; caramel and red apple"),
  good("gift_box", "Tasting Gift Box", 5400, "Four 4 oz single origins with tasting cards"),
  good("pour_over", "Pour-Over Kit", 4200, "Ceramic dripper, glass server and 100 filters"),
  good("grinder", "Hand Grinder", 8900, "Steel conical burrs, 24 settings"),
];

export const OFFICES = ["Tidewater Architects", "Quillfeather Books", "Brightmoor Dental", "Café Papillon"];

/** A name that has no Latin spelling of its own is followed by the one in its address. */
export const PEOPLE =
  `Amara Okafor, Ben Whitlock, Zoë Lindqvist, José Álvarez, Priya Raman, 佐藤 美咲=misaki.sato,
  Marcus Bell, Hannah Voss, Siobhán O'Rourke, Dmitri Volkov, Leila Haddad, Tom Ashby, Nguyễn Thị Lan=lan.nguyen,
  Grace Adeyemi, Oliver Finch, Maya Goldberg, Carlos Mendes, Ingrid Solberg, Daniel Cho, Fatima Noor, Ethan Pruitt,
  Chloé Marchand, Samuel Boateng, Nora Kessler, Arjun Mehta, Lucy Tran, Björn Åkesson, Tessa Monroe, Isaac Feld,
  Camila Rojas, 김민준=minjun.kim, Ruth Abernathy, Owen Gallagher, Anika Sharma, Paul Dietrich, Keisha Warren,
  Mateo Silva, Emily Stroud, Yusuf Demir, Clara Benedetti, Jack Holloway, Mei Lin, Łukasz Wójcik=lukasz.wojcik,
  Abigail Frost, Andre Baptiste, Sofia Petrakis, Henry Oyelaran, Naomi Reyes, Wes Calloway, ليلى منصور=layla.mansour,
  Erin Doyle, Victor Huang, Talia Brandt, George Mwangi, Hannah Pierce, Miles Thornton`
    .split(/,\s+/)
    .map((entry) => {
      const [name = "", mailbox = spell(name, ".")] = entry.split("=");
      return { name, email: `${mailbox}@example.com` };
    });

export function spell(name: string, separator: string): string {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z ]/g, "")
    .replaceAll(" ", separator);
}

export const STREETS = ["Alder St", "Juniper Ave", "Mill Rd", "Orchard Way", "Harbor Blvd", "Linden Ct"];

export const TOWNS = [
  { city: "Portland", state: "OR", postal_code: "97214", areaCode: "503" },
  { city: "Eugene", state: "OR", postal_code: "97401", areaCode: "541" },
  { city: "Seattle", state: "WA", postal_code: "98103", areaCode: "206" },
  { city: "Oakland", state: "CA", postal_code: "94610", areaCode: "510" },
  { city: "Denver", state: "CO", postal_code: "80205", areaCode: "303" },
  { city: "Chicago", state: "IL", postal_code: "60647", areaCode: "773" },
];
