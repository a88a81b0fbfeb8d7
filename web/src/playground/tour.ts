import { addDays } from "../format";

const randomDigits = (words: number) => crypto.getRandomValues(new Uint32Array(words)).join("");

export const guestName = /guest_\d+/;
export const newGuestName = () => `guest_${randomDigits(1)}`;

/** The playground's opening tabs, in the order in which they work. */
export function tour(): string[] {
  const to = new Date().toISOString().slice(0, 10);
  const from = addDays(to, -29);
  return [
    `# Welcome to Kith. Run the tabs in turn: press the
# play button, or Ctrl-Enter.
#
# This one makes an account and keeps its session
# in a cookie, so the other tabs, and the console
# at /, are signed in. Each run draws a new
# username. From the fourth account in an hour, a
# captcha is due: use the console then.
mutation Register {
  register(
    input: {
      username: "${newGuestName()}"
      password: "${randomDigits(2)}-guest"
      displayName: "Playground guest"
      session: { cookie: true }
    }
  ) {
    expiresAt
    user {
      id
      username
    }
  }
}
`,
    `# An entity is anything of yours that can be
# liked, followed or viewed. This one gets a new
# ID and belongs to you, so its likes count as
# yours.
mutation CreateEntity {
  createEntity(input: { type: "post", title: "My first post" }) {
    id
    title
    owner {
      username
    }
  }
}
`,
    `# Any type:key can be liked, with no set-up.
# Running this twice counts once. Put in the ID
# from the last tab, and your receivedLikeCount
# rises too.
mutation Like {
  like(id: "post:hello") {
    target {
      id
      likeCount
      viewerHasLiked
    }
    viewer {
      receivedLikeCount
    }
  }
}
`,
    `# Entities and users are followed alike. A user's
# ID starts with u_. You can follow anyone but
# yourself.
mutation Follow {
  follow(id: "post:hello") {
    target {
      id
      followerCount
      viewerIsFollowing
    }
  }
}
`,
    `# Newest first. For the next page, pass endCursor
# as "after". To jump to a numbered page, pass
# "offset" instead.
query Followers {
  entity(id: "post:hello") {
    followers(first: 5, after: null) {
      totalCount
      edges {
        followedAt
        node {
          username
          followerCount
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
`,
    `# Every request so far has counted you as a
# visitor and an active user.
#
# Statistics are for admins, unless Kith runs with
# --public-stats or --demo. To become one, run
# "kith admin USERNAME" with the name from the
# first reply.
query Statistics {
  visitorsToday: uv
  activeToday: dau
  visitorsInRange: uv(from: "${from}", to: "${to}")
  audience(from: "${addDays(to, -6)}", to: "${to}") {
    date
    uv
    dau
    newUsers
  }
}
`,
    `# Boards follow likes and follows within a few
# seconds.
query Boards {
  topEntities(type: "post", by: LIKES, period: WEEK) {
    entries(first: 5) {
      nodes {
        rank
        score
        target {
          id
        }
      }
    }
  }
  topUsers(by: FOLLOWERS) {
    entries(first: 5) {
      nodes {
        rank
        score
        target {
          ... on User {
            username
          }
        }
      }
    }
  }
}
`,
    `# Once a day, in the site's time zone. Running it
# again changes nothing.
mutation CheckIn {
  checkIn {
    today
    streak
    total
  }
}
`,
    `# Works signed out too. One reader counts once in
# 30 minutes.
mutation Views {
  recordView(id: "post:hello") {
    id
    viewCount
  }
}
`,
    `# Of those who joined in each week, how many were
# active in the weeks since.
#
# For admins: run "kith admin USERNAME" with the
# name from the first reply.
query Retention {
  retention(from: "${from}", to: "${to}", unit: WEEK) {
    cohorts {
      start
      size
      active
    }
  }
}
`,
    `# Opens 100 seats and reserves one. The same
# requestId gives the same order.
#
# setOffer is for admins: run "kith admin
# USERNAME" with the name from the first reply.
# Any member can place an order.
mutation Offer {
  setOffer(input: { entityId: "event:meetup", stock: 100, perUserLimit: 2 }) {
    id
  }
  placeOrder(input: { entityId: "event:meetup", requestId: "my-first-order" }) {
    id
    quantity
    entity {
      offer {
        remaining
      }
    }
  }
}
`,
    `# Sends the counts now, and again whenever they
# change. Leave it running, open
# /entity?id=post:hello in another window, and
# press the heart.
subscription Live {
  targetChanged(ids: ["post:hello"]) {
    id
    likeCount
    followerCount
  }
}
`,
  ];
}
