// Two agents on the official TypeScript client take a product from inspiration to approved.
// Their people confirm the high-risk steps with their own tokens. The client checks each result against its schema.
const assert = require("node:assert/strict");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");

const { env } = process;
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

function confirm(token, confirmation) {
  const body = JSON.stringify({ confirmation });
  return fetch(`${env.LINGXI_URL}/api/actions/confirm_action`, { method: "POST", headers: bearer(token), body });
}

async function connect(agentToken, personToken) {
  const client = new Client({ name: "journey", version: "1" });
  const url = new URL("/mcp", env.LINGXI_URL);
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers: bearer(agentToken) } }));
  await client.listTools();

  async function call(status, name, args) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
    assert.ok(!isError, name);
    assert.equal(structuredContent.status, status, `${name}: ${content[0].text}`);
    return structuredContent;
  }
  const done = async (name, args) => (await call("done", name, args)).result;
  async function confirmed(name, args) {
    const confirmation = (await call("needs_confirmation", name, args)).confirmation.id;
    assert.equal((await confirm(agentToken, confirmation)).status, 403);
    assert.equal((await done("check_confirmation", { confirmation })).state, "pending");
    assert.equal((await confirm(personToken, confirmation)).status, 200);
    assert.equal((await done("check_confirmation", { confirmation })).state, "confirmed");
  }
  return { client, done, confirmed, refused: (name, args) => call("refused", name, args) };
}

async function main() {
  const owner = await connect(env.OWNER_AGENT, env.OWNER);
  const approver = await connect(env.APPROVER_AGENT, env.APPROVER);

  const assets = [(await owner.done("import_asset", { url: env.PICTURE_URL })).id];
  const inspiration = await owner.done("create_inspiration", { title: "醒狮", assets });
  assert.equal((await owner.done("search_inspirations", { query: "醒狮" })).total, 1);
  const project = (await owner.done("create_product_project", { inspirations: [inspiration.id] })).id;
  await owner.done("attach_reference_assets", { to: project, links: ["https://example.com/lion"] });
  await owner.refused("advance_workflow_state", { project, to: "approved" });

  await owner.done("create_ai_generation_task", { project, prompt: "圆头醒狮", count: "2" });
  await owner.done("add_concepts", { project, assets });
  const { items } = await owner.done("list_ai_generation_results", { project });
  await owner.done("select_ai_concept", { concept: items[0].id });
  await owner.done("create_modeling_brief", { project, size: "100 mm", material: "PVC" });
  await owner.done("confirm_modeling_brief", { project });

  await owner.done("create_sample_task", { project, factory: "东莞一厂", due: "2027-01-20" });
  const revision = (await owner.done("record_sample_feedback", { project, text: "耳朵太尖" })).id;
  await owner.refused("pass_sample_round", { project });
  await owner.confirmed("reject_sample_round", { project });
  await owner.done("resolve_revision", { revision });
  await owner.done("receive_sample_round", { project });
  await owner.done("pass_sample_round", { project });

  await owner.confirmed("submit_product_approval", { project });
  await owner.refused("approve_product", { project });
  await approver.done("create_action_page_link", { page: "approval-review", project });
  await approver.confirmed("approve_product", { project });

  const { contents } = await owner.client.readResource({ uri: `lingxi://projects/${project}` });
  assert.equal(JSON.parse(contents[0].text).stage, "approved");
  await Promise.all([owner.client.close(), approver.client.close()]);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
