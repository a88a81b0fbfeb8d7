import { useEditorContext } from "@graphiql/react";
import { createGraphiQLFetcher, type Fetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { getOperationAST, parse, type DocumentNode } from "graphql";
import { useEffect } from "react";
import logo from "../logo.svg";
import { mount } from "../mount";
import { guestName, newGuestName, tour } from "./tour";
import "graphiql/style.css";
import "./playground.css";

const send = createGraphiQLFetcher({
  url: "/graphql",
  subscriptionUrl: `${location.origin.replace(/^http/, "ws")}/graphql`,
  enableIncrementalDelivery: false,
});

/** GraphiQL parses a tab a moment after it opens, so a quick run would carry the last tab's operation. */
const fetcher: Fetcher = (request, options) => {
  let documentAST: DocumentNode;
  try {
    documentAST = parse(request.query);
  } catch {
    // The server's reply says what is wrong, and where.
    return send(request, options);
  }
  const only = getOperationAST(documentAST);
  const operationName = only ? (only.name?.value ?? null) : (request.operationName ?? null);
  return send({ ...request, operationName }, { ...options, documentAST });
};

/** Once the tour's guest has registered, puts a new name in the tab so that it can run again. */
function useFreshGuestName() {
  const { tabs, activeTabIndex, queryEditor } = useEditorContext({ nonNull: true });
  const { operationName, response } = tabs[activeTabIndex] ?? {};
  useEffect(() => {
    if (operationName !== "Register" || !queryEditor) return;
    const query = queryEditor.getValue();
    const name = guestName.exec(query)?.[0];
    if (name && response?.includes(`"${name}"`)) queryEditor.setValue(query.replace(name, newGuestName()));
  }, [operationName, response, queryEditor]);
}

/** The tour's text must not run out of sight in a narrow window. */
function useWrappedLines() {
  const { queryEditor } = useEditorContext({ nonNull: true });
  useEffect(() => queryEditor?.setOption("lineWrapping", true), [queryEditor]);
}

function ConsoleLink() {
  useWrappedLines();
  useFreshGuestName();
  return (
    <a href="/" className="console-link">
      <img src={logo} alt="" width={22} height={22} />
      Console
    </a>
  );
}

mount(
  <GraphiQL fetcher={fetcher} defaultTabs={tour().map((query) => ({ query }))}>
    <GraphiQL.Logo>
      <ConsoleLink />
    </GraphiQL.Logo>
  </GraphiQL>,
);
