import { useMutation } from "@apollo/client/react";
import { useState } from "react";
import { Link } from "wouter";
import { useSession } from "../api/session";
import { formatNumber } from "../format";
import { graphql } from "../generated";
import type { OfferFragment } from "../generated/graphql";
import { useSignInPath } from "../paths";
import { Field, Form, type Values } from "../ui/Form";
import { Card } from "../ui/Page";
import { Time } from "../ui/Time";
import { useToast } from "../ui/toast";

graphql(`
  fragment Offer on Offer {
    id
    stock
    remaining
    perUserLimit
    opensAt
    closesAt
  }
`);

const PlaceOrder = graphql(`
  mutation PlaceOrder($input: PlaceOrderInput!) {
    placeOrder(input: $input) {
      id
      quantity
      entity {
        id
        offer {
          ...Offer
        }
      }
    }
  }
`);

const SetOffer = graphql(`
  mutation SetOffer($input: OfferInput!) {
    setOffer(input: $input) {
      id
      offer {
        ...Offer
      }
    }
  }
`);

// crypto.randomUUID is missing on plain HTTP, where a console on a private network may well be.
const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function OfferCard({ entityId, offer }: { entityId: string; offer: OfferFragment }) {
  const { viewer } = useSession();
  const signInPath = useSignInPath();
  const toast = useToast();
  const [placeOrder] = useMutation(PlaceOrder);
  // The ID changes only after a success, so trying again after a lost reply cannot order twice.
  const [requestId, setRequestId] = useState(newRequestId);

  async function reserve({ optional }: Values) {
    const quantity = Number(optional("quantity") ?? 1);
    const { data } = await placeOrder({ variables: { input: { entityId, quantity, requestId } } });
    setRequestId(newRequestId());
    if (data) toast.show(`Reserved ${data.placeOrder.quantity}. Your orders are under Account.`);
  }

  return (
    <Card title="Limited offer">
      <p>
        <span className="figure">{formatNumber(offer.remaining)}</span> of {formatNumber(offer.stock)} left
      </p>
      <progress value={offer.remaining} max={offer.stock} aria-label="Units left" />
      <p className="muted">
        Up to {offer.perUserLimit} for each person.
        {offer.opensAt && (
          <>
            {" "}
            Open from <Time at={offer.opensAt} />.
          </>
        )}
        {offer.closesAt && (
          <>
            {" "}
            Open until <Time at={offer.closesAt} />.
          </>
        )}
      </p>
      {offer.remaining === 0 ? (
        <strong>Sold out</strong>
      ) : viewer ? (
        <Form submit="Reserve" onSubmit={reserve}>
          {offer.perUserLimit > 1 && (
            <Field
              label="Quantity"
              name="quantity"
              type="number"
              min={1}
              max={offer.perUserLimit}
              defaultValue={1}
              required
            />
          )}
        </Form>
      ) : (
        <Link href={signInPath} className="button primary">
          Sign in to reserve
        </Link>
      )}
    </Card>
  );
}

export function OfferSettings({ entityId, offer }: { entityId: string; offer?: OfferFragment | null }) {
  const toast = useToast();
  const [setOffer] = useMutation(SetOffer);
  async function save({ text }: Values) {
    const limits = { stock: Number(text("stock")), perUserLimit: Number(text("perUserLimit")) };
    await setOffer({
      variables: { input: { entityId, ...limits, opensAt: offer?.opensAt, closesAt: offer?.closesAt } },
    });
    toast.show("Offer saved");
  }
  return (
    <Card title={offer ? "Change the offer" : "Open an offer"}>
      <Form submit="Save offer" onSubmit={save}>
        <Field
          label="Stock"
          name="stock"
          type="number"
          min={0}
          defaultValue={offer?.stock ?? 100}
          hint="All units, those already ordered included."
          required
        />
        <Field
          label="Limit for each person"
          name="perUserLimit"
          type="number"
          min={1}
          defaultValue={offer?.perUserLimit ?? 1}
          required
        />
      </Form>
    </Card>
  );
}
