// Prints where each performer's left hand is, with nothing but stock gRPC.
//
//   npm install @grpc/grpc-js @grpc/proto-loader
//   bonecast serve --source 0 | node examples/watch.js

const path = require("node:path");
const readline = require("node:readline");
const grpc = require("@grpc/grpc-js");
const loader = require("@grpc/proto-loader");

// Without `defaults`, a field that is zero or empty would be undefined.
const contract = loader.loadSync(path.join(__dirname, "../proto/bonecast/v1/mocap.proto"), { defaults: true });
const { Mocap } = grpc.loadPackageDefinition(contract).bonecast.v1;

readline.createInterface(process.stdin).once("line", (line) => {
  const service = JSON.parse(line);
  const mocap = new Mocap(service.address, grpc.credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });
  const token = new grpc.Metadata();
  token.set("authorization", `Bearer ${service.token ?? process.env.BONECAST_TOKEN}`);

  mocap.describe({}, token, { deadline: Date.now() + 10000 }, (error, description) => {
    if (error) throw error;
    const hand = description.bones.findIndex((bone) => bone.name === "LeftHand");
    mocap.watch({}, token).on("data", (poses) => {
      for (const person of poses.people) {
        const place = person.jointsM.slice(3 * hand, 3 * hand + 3).map((metres) => metres.toFixed(3));
        console.log(`${poses.timeS.toFixed(3)} s  #${person.id}  ${place.join(" ")} m`);
      }
    });
  });
});
