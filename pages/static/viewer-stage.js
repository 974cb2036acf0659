// Draws models with three.js. Each is scaled to one size and stood upright, so that one camera can show two side by side.
// What goes in and out is in millimetres along the file's own axes.

import {
  Color, DirectionalLight, DoubleSide, GLTFLoader, Group, HemisphereLight, Mesh, MeshStandardMaterial, OrbitControls,
  PerspectiveCamera, Raycaster, Scene, Sphere, TextureLoader, Vector2, Vector3, WebGLRenderer,
} from "./three.js";

/** @typedef {{at: number[], eye: number[], target: number[]}} View */

const FIELD_OF_VIEW = 30; // As in the server's pictures.
const WHOLE = 1.05 / Math.sin((FIELD_OF_VIEW / 2) * (Math.PI / 180));

/** A phone allows few WebGL contexts, so one draws for every canvas. */
const renderer = new WebGLRenderer({ antialias: true, alpha: true });
const clay = new MeshStandardMaterial({ color: new Color("#d6c4b0"), roughness: 0.75, flatShading: true, side: DoubleSide });

const loader = new GLTFLoader().register((parser) => {
  // The usual loader fetches a texture's blob: address, which our policy allows only to an <img>.
  parser.textureLoader = new TextureLoader(parser.options.manager);
  return { name: "textures_as_images" };
});

export class Model {
  upright = new Group();
  millimetres = new Group();

  /** @param {Group} scene @param {boolean} hasMaterials */
  constructor(scene, hasMaterials) {
    const bounds = new Sphere();
    scene.scale.multiplyScalar(1000);
    scene.updateMatrixWorld();
    scene.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      part.geometry.computeBoundingSphere();
      bounds.union(part.geometry.boundingSphere.clone().applyMatrix4(part.matrixWorld));
      if (!hasMaterials && !part.geometry.hasAttribute("color")) part.material = clay;
      part.material.metalness = Math.min(part.material.metalness, 0.3); // Metal is black with no room to mirror.
    });
    this.millimetres.add(scene).position.copy(bounds.center).negate();
    this.upright.add(this.millimetres).scale.setScalar(1 / bounds.radius);
  }

  /** @param {string} up */
  stand(up) {
    this.upright.rotation.x = up === "z" ? -Math.PI / 2 : 0;
    this.upright.updateMatrixWorld();
    return this;
  }

  /** @param {number[]} point */
  toStage = (point) => this.millimetres.localToWorld(new Vector3().fromArray(point));

  /** @param {Vector3} point */
  toFile = (point) => this.millimetres.worldToLocal(point.clone()).toArray().map((value) => Number(value.toPrecision(7)));
}

/** @type {Map<string, Promise<Model>>} */
const loaded = new Map();

/** @param {string} address */
export function load(address) {
  const model = loaded.get(address) ?? loader.loadAsync(address).then(({ scene, parser }) => new Model(scene, !!parser.json.materials));
  loaded.set(address, model);
  model.catch(() => loaded.delete(address));
  return model;
}

/** One viewer's camera and lights. */
export class Stage {
  camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.02, 50);
  target = new Vector3();
  scene = new Scene();
  /** @type {OrbitControls[]} */
  controls = [];

  constructor() {
    const lamp = new DirectionalLight("#fff", 2);
    lamp.position.set(-0.4, 0.6, 0.7);
    this.scene.add(new HemisphereLight("#fff", "#777", 1.1), this.camera.add(lamp, lamp.target));
    this.face([0.45, 0.25, 1]);
  }

  /** Lets these canvases, and no others, move the camera. @param {HTMLCanvasElement[]} canvases @param {() => void} moved */
  attach(canvases, moved) {
    for (const old of this.controls) old.dispose();
    this.controls = canvases.map((canvas) => {
      const position = this.camera.position.clone();
      const controls = Object.assign(new OrbitControls(this.camera, canvas), { target: this.target, minDistance: 0.2, maxDistance: 20 });
      this.look(position);
      controls.listenToKeyEvents(canvas);
      controls.addEventListener("change", moved);
      return controls;
    });
  }

  /** @param {Vector3} eye */
  look(eye) {
    this.camera.position.copy(eye);
    this.camera.lookAt(this.target);
  }

  /** Shows the whole model from a direction. @param {number[]} direction */
  face(direction) {
    this.target.set(0, 0, 0);
    this.look(new Vector3().fromArray(direction).setLength(WHOLE));
  }

  /** @param {number} factor */
  zoom(factor) {
    this.look(this.camera.position.clone().sub(this.target).divideScalar(factor).clampLength(0.2, 20).add(this.target));
  }

  /** @param {Model} model @param {View} view */
  restore(model, view) {
    this.target.copy(model.toStage(view.target));
    this.look(model.toStage(view.eye));
  }

  /** @param {HTMLCanvasElement} canvas */
  fit(canvas) {
    this.camera.aspect = canvas.clientWidth / canvas.clientHeight;
    this.camera.zoom = Math.min(1, this.camera.aspect);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  /** @param {Model} model @param {HTMLCanvasElement} canvas */
  paint(model, canvas) {
    const sharpness = Math.min(devicePixelRatio, 2);
    canvas.width = Math.round(canvas.clientWidth * sharpness);
    canvas.height = Math.round(canvas.clientHeight * sharpness);
    if (!canvas.width || !canvas.height) return; // It is folded away.
    this.fit(canvas);
    const drawn = renderer.domElement;
    if (drawn.width !== canvas.width || drawn.height !== canvas.height) renderer.setSize(canvas.width, canvas.height, false);
    renderer.render(this.scene.add(model.upright), this.camera);
    this.scene.remove(model.upright);
    canvas.getContext("2d")?.drawImage(drawn, 0, 0);
  }

  /**
   * Returns where a pin is on the canvas that was painted last, as fractions of it. Casting a ray is too slow
   * for every frame, so a pin counts as behind when the camera has gone round from where it was placed.
   * @param {Model} model @param {View} view
   */
  locate(model, view) {
    const at = model.toStage(view.at);
    const behind = model.toStage(view.eye).sub(at).dot(this.camera.position.clone().sub(at)) < 0;
    const { x, y, z } = at.project(this.camera);
    return { x: (1 + x) / 2, y: (1 - y) / 2, behind, inSight: Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1 };
  }

  /**
   * Returns the point of the surface under a place on a canvas, given as fractions of it.
   * @param {Model} model @param {HTMLCanvasElement} canvas @param {number} x @param {number} y
   * @returns {View | undefined}
   */
  pick(model, canvas, x, y) {
    this.fit(canvas);
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    const hit = ray.intersectObject(model.upright).find(({ object }) => object instanceof Mesh);
    return hit && { at: model.toFile(hit.point), eye: model.toFile(this.camera.position), target: model.toFile(this.target) };
  }
}
